#include "timeline/commands/playback_commands.h"

#include "timeline/widgets/icons.h"

namespace earmark {

PlaybackCommands::PlaybackCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    const auto hasAudio = [&state] { return state.audio() != nullptr; };
    m_play = add({.name = "play",
                  .help = tr("Play the selection, or from the cursor; or stop"),
                  .keys = {Qt::Key_Space},
                  .canRun = hasAudio,
                  .run = [this] { playOrStop(); }});
    m_loop = add({.name = "loop",
                  .text = tr("&Loop"),
                  .help = tr("Repeat what is played"),
                  .keys = {Qt::Key_L},
                  .canRun = hasAudio,
                  .run = [this, &state] {
                      if (const auto position = state.player.position(); position && m_span.contains(*position))
                          playFrom(*position);
                  }});
    m_loop->setCheckable(true);
    m_loop->setIcon(glyphIcon(Glyph::Loop));
    m_loop->setIconVisibleInMenu(false); // It would hide the tick
    m_play->setAutoRepeat(false);
    m_loop->setAutoRepeat(false);

    connect(&state.player, &Player::playingChanged, this, &PlaybackCommands::showPlaying);
    connect(&state.player, &Player::positionChanged, this, &PlaybackCommands::followPlayhead);
    showPlaying();
}

void PlaybackCommands::playOrStop()
{
    if (state().player.isPlaying()) {
        state().player.stop();
        return;
    }
    const std::int64_t length = state().viewport.recordingLength();
    m_span = selection().extent();
    if (m_span.isEmpty())
        m_span = {m_span.start < length ? m_span.start : 0, length};
    m_lastPosition = m_span.start;
    playFrom(m_span.start);
    if (state().player.isPlaying())
        state().viewport.reveal({m_span.start, m_span.start});
}

void PlaybackCommands::playFrom(std::int64_t first)
{
    state().player.play(state().audio(), {.span = m_span, .first = first, .loops = m_loop->isChecked()});
}

void PlaybackCommands::showPlaying()
{
    const bool isPlaying = state().player.isPlaying();
    m_play->setText(isPlaying ? tr("&Stop") : tr("&Play"));
    m_play->setIcon(glyphIcon(isPlaying ? Glyph::Stop : Glyph::Play));
}

/// Only a playhead that leaves the view turns the page, so that a person can scroll away and work elsewhere.
void PlaybackCommands::followPlayhead()
{
    const auto position = state().player.position();
    if (!position)
        return;
    const SampleSpan visible = state().viewport.visible();
    const bool wasVisible = visible.contains(std::exchange(m_lastPosition, *position));
    if (wasVisible && !visible.contains(*position) && *position < m_span.end && !state().drag.isActive())
        state().viewport.scrollTo(static_cast<double>(*position));
}

} // namespace earmark
