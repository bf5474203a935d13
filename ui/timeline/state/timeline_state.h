#pragma once

#include "playback/player.h"
#include "timeline/spectrogram/tile_store.h"
#include "timeline/state/display_settings.h"
#include "timeline/state/drag_tracker.h"
#include "timeline/state/frequency_axis.h"
#include "timeline/state/selection.h"
#include "timeline/waveform/peak_store.h"

namespace earmark {

/// Everything that the tracks and the commands of one timeline share. It follows the document's current recording.
class TimelineState : public QObject {
    Q_OBJECT

public:
    explicit TimelineState(Document& shown);
    ~TimelineState() override;

    /// What the picture and the sound both read. Null without a recording, and if there is an audioError().
    const std::shared_ptr<SampleSource>& audio() const { return m_audio; }
    QString audioError() const { return m_audioError; }

    /// The one that is shown, played and given to new events, from 0. Not set for the mean of all. The choice holds
    /// for every recording that has this channel among others.
    std::optional<int> channel() const;
    void setChannel(std::optional<int> channel);

    /// Selects the item and scrolls to it.
    void goTo(const Item& item);

    /// Makes an event, selects it, and makes its class the current one.
    void drawEvent(Id classId, SampleSpan span, std::optional<FrequencyBand> band = {});

    Document& document;
    DisplaySettings display;
    Viewport viewport;
    FrequencyAxis frequencies;
    Selection selection;
    DragTracker drag;
    TileStore tiles;
    PeakStore peaks;
    Player player;

signals:
    /// Another recording, or the same one with other audio.
    void audioChanged();
    void laneWanted(earmark::Id classId);
    void message(const QString& text);

private:
    void followDisplay();
    void followRecording();
    void openAudio();
    void setAudio(std::shared_ptr<SampleSource> audio, const QString& error);

    Recording m_recording;
    std::optional<int> m_chosenChannel;
    std::shared_ptr<SampleSource> m_audio;
    QString m_audioError;
};

} // namespace earmark
