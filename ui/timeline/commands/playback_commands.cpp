#include "timeline/commands/playback_commands.h"

#include "timeline/commands/labelling_state.h"
#include "timeline/commands/playback_controls.h"
#include "timeline/widgets/icons.h"

namespace earmark {
namespace {

constexpr double secondsAroundPoint = 0.25;
constexpr FrequencyBand audibleHertz{20, 18'000};

} // namespace

PlaybackCommands::PlaybackCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    addPlayActions();
    addSeparator();
    addSpeedActions();
    addSeparator();
    addGainActions();

    connect(&m_settings, &PlaybackSettings::changed, this, &PlaybackCommands::followSettings);
    connect(&state.player, &Player::playingChanged, this, &PlaybackCommands::showPlaying);
    connect(&state.player, &Player::positionChanged, this, &PlaybackCommands::followPlayhead);
    connect(&LabellingState::of(state), &LabellingState::playWanted, this, [this](SampleSpan span) {
        if (hasAudio())
            start(widenedIfPoint(span));
    });
    followSettings();
    showPlaying();
}

QList<QWidget*> PlaybackCommands::makeControls()
{
    return {makeSpeedControl(m_settings), makeKeepPitchControl(m_keepPitch), makeGainControl(m_settings)};
}

void PlaybackCommands::addPlayActions()
{
    m_play = add({.name = "play",
                  .help = tr("Play the selection, or from the cursor; or stop"),
                  .keys = {Qt::Key_Space},
                  .canRun = [this] { return hasAudio(); },
                  .run = [this] { playOrStop(); }});
    add({.name = "playEvent",
         .text = tr("Play &Event"),
         .help = tr("Play the selected event, or else the one at or after the cursor"),
         .keys = {Qt::SHIFT | Qt::Key_Space},
         .canRun =
             [this] { return hasAudio() && !(selection().items().empty() && document().labels().events.empty()); },
         .run = [this] { playEvent(); }});
    add({.name = "playBand",
         .text = tr("Play Only the &Band"),
         .help = tr("Play only the frequencies of the selected box"),
         .keys = {Qt::Key_B},
         .canRun = [this] { return hasAudio() && selection().band().has_value(); },
         .run = [this] { playBand(); }});
    add({.name = "playView",
         .text = tr("Play the &View"),
         .help = tr("Play the time that is in view"),
         .keys = {Qt::CTRL | Qt::Key_Space},
         .canRun = [this] { return hasAudio(); },
         .run = [this] { start(state().viewport.visible()); }});
    m_loop = add({.name = "loop",
                  .text = tr("&Loop"),
                  .help = tr("Repeat what is played"),
                  .keys = {Qt::Key_L},
                  .canRun = [this] { return hasAudio(); },
                  .run = [this] { adjustRequest(); }});
    m_loop->setCheckable(true);
    m_loop->setIcon(glyphIcon(Glyph::Loop));
    m_loop->setIconVisibleInMenu(false); // It would hide the tick
    for (QAction* action : actions())
        action->setAutoRepeat(false);
}

void PlaybackCommands::addSpeedActions()
{
    add({.name = "slower",
         .text = tr("Slo&wer"),
         .help = tr("Play more slowly"),
         .keys = {Qt::Key_Comma},
         .canRun = [this] { return hasAudio() && m_settings.speedPercent() > slowestPercent; },
         .run = [this] { m_settings.setSpeedIndex(m_settings.speedIndex() - 1); }});
    add({.name = "faster",
         .text = tr("&Faster"),
         .help = tr("Play faster"),
         .keys = {Qt::Key_Period},
         .canRun = [this] { return hasAudio() && m_settings.speedPercent() < fastestPercent; },
         .run = [this] { m_settings.setSpeedIndex(m_settings.speedIndex() + 1); }});
    add({.name = "normalSpeed",
         .text = tr("&Normal Speed"),
         .help = tr("Play at the speed of the recording"),
         .canRun = [this] { return hasAudio() && m_settings.speedPercent() != 100; },
         .run = [this] { m_settings.setSpeedPercent(100); }});
    m_keepPitch = add({.name = "keepPitch",
                       .text = tr("&Keep Pitch"),
                       .shortText = tr("Keep pitch"),
                       .help = tr("Change the speed without changing the pitch"),
                       .keys = {Qt::Key_Slash},
                       .canRun = [this] { return hasAudio(); },
                       .run = [this] { m_settings.setKeepsPitch(m_keepPitch->isChecked()); }});
    m_keepPitch->setCheckable(true);
    m_keepPitch->setAutoRepeat(false);
}

void PlaybackCommands::addGainActions()
{
    add({.name = "louder",
         .text = tr("Lou&der"),
         .help = tr("Raise the playback gain"),
         .keys = {Qt::Key_Plus},
         .canRun = [this] { return hasAudio() && m_settings.gainDecibels() < PlaybackSettings::highestGain; },
         .run = [this] { m_settings.setGainDecibels(m_settings.gainDecibels() + PlaybackSettings::gainStep); }});
    add({.name = "quieter",
         .text = tr("&Quieter"),
         .help = tr("Lower the playback gain"),
         .keys = {Qt::Key_Minus},
         .canRun = [this] { return hasAudio() && m_settings.gainDecibels() > PlaybackSettings::lowestGain; },
         .run = [this] { m_settings.setGainDecibels(m_settings.gainDecibels() - PlaybackSettings::gainStep); }});
    add({.name = "normalGain",
         .text = tr("Normal &Gain"),
         .help = tr("Play at the level of the recording"),
         .canRun = [this] { return hasAudio() && m_settings.gainDecibels() != 0; },
         .run = [this] { m_settings.setGainDecibels(0); }});
}

void PlaybackCommands::playOrStop()
{
    if (state().player.isPlaying()) {
        state().player.stop();
        return;
    }
    const std::int64_t length = state().viewport.recordingLength();
    const SampleSpan extent = selection().extent();
    start(extent.isEmpty() ? SampleSpan{extent.start < length ? extent.start : 0, length} : extent);
}

void PlaybackCommands::playEvent()
{
    if (const auto span = eventToPlay())
        start(widenedIfPoint(*span));
    else
        emit state().message(tr("There is no event at or after the cursor."));
}

void PlaybackCommands::playBand()
{
    const SampleSpan span = widenedIfPoint(selection().extent());
    if (state().player.isPlaying() && span == m_request.span && selection().band() != m_request.band) {
        m_request.band = selection().band();
        adjustRequest();
    } else {
        start(span, selection().band());
    }
}

void PlaybackCommands::start(SampleSpan span, std::optional<FrequencyBand> band)
{
    m_request.span = span.intersected(document().recording()->whole());
    m_request.first = m_lastPosition = m_request.span.start;
    m_request.band = band;
    state().player.play(state().audio(), m_request);
    if (!state().player.isPlaying())
        return;
    if (!state().viewport.visible().contains(m_request.first))
        state().viewport.reveal({m_request.first, m_request.first});
    explainSilence();
}

std::optional<SampleSpan> PlaybackCommands::eventToPlay() const
{
    if (!selection().items().empty())
        return selection().items().begin()->span;
    const auto& events = document().labels().events;
    const auto found =
        std::ranges::find_if(events, [this](const Event& event) { return event.covered().end > selection().cursor(); });
    return found == events.end() ? std::nullopt : std::optional(found->span);
}

SampleSpan PlaybackCommands::widenedIfPoint(SampleSpan span) const
{
    const std::int64_t reach = span.isEmpty() ? std::llround(secondsAroundPoint * state().audio()->sampleRate()) : 0;
    return {span.start - reach, span.end + reach};
}

void PlaybackCommands::followSettings()
{
    m_keepPitch->setChecked(m_settings.keepsPitch());
    refresh();
    adjustRequest();
}

void PlaybackCommands::adjustRequest()
{
    m_request.loops = m_loop->isChecked();
    m_request.speedPercent = m_settings.speedPercent();
    m_request.keepsPitch = m_settings.keepsPitch();
    m_request.gainDecibels = m_settings.gainDecibels();
    state().player.adjust(m_request);
    explainSilence();
}

void PlaybackCommands::explainSilence() const
{
    if (!state().player.isPlaying() || !m_request.band)
        return;
    if (m_request.band->start * m_request.pitchFactor() > audibleHertz.end)
        emit state().message(tr("This band is too high to hear. Play it more slowly, with Keep Pitch off."));
    else if (m_request.band->end * m_request.pitchFactor() < audibleHertz.start)
        emit state().message(tr("This band is too low to hear. Play it faster, with Keep Pitch off."));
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
    if (wasVisible && !visible.contains(*position) && *position < m_request.span.end && !state().drag.isActive())
        state().viewport.scrollTo(static_cast<double>(*position));
}

} // namespace earmark
