#pragma once

#include "timeline/commands/commands.h"
#include "timeline/commands/playback_settings.h"

namespace earmark {

/// What is played and how, and turning the page under the playhead.
class PlaybackCommands : public Commands {
    Q_OBJECT

public:
    PlaybackCommands(TimelineState& state, QWidget* panel);

    /// Speed, keep pitch and gain.
    QList<QWidget*> makeControls() override;

private:
    void addPlayActions();
    void addSpeedActions();
    void addGainActions();
    bool hasAudio() const { return state().audio() != nullptr; }

    void playOrStop();
    void playEvent();
    void playBand();
    void start(SampleSpan span, std::optional<FrequencyBand> band = {});
    std::optional<SampleSpan> eventToPlay() const;
    SampleSpan widenedIfPoint(SampleSpan span) const;

    void followSettings();
    void adjustRequest();
    void explainSilence() const;
    void showPlaying();
    void followPlayhead();

    PlaybackSettings m_settings;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_keepPitch = nullptr;
    PlayRequest m_request;
    std::int64_t m_lastPosition = 0;
};

} // namespace earmark
