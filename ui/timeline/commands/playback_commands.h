#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Playing and looping, and turning the page under the playhead.
class PlaybackCommands : public Commands {
    Q_OBJECT

public:
    PlaybackCommands(TimelineState& state, QWidget* panel);

private:
    void playOrStop();
    void playFrom(std::int64_t first);
    void showPlaying();
    void followPlayhead();

    QAction* m_play;
    QAction* m_loop;
    SampleSpan m_span;
    std::int64_t m_lastPosition = 0;
};

} // namespace earmark
