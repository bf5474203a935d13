#include "timeline/commands/cursor_commands.h"

#include "timeline/widgets/range_gesture.h"
#include "timeline/widgets/scales.h"

namespace earmark {
namespace {

constexpr int stepPixels = 10;
constexpr int allTheWay = std::numeric_limits<int>::max();

} // namespace

CursorCommands::CursorCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    for (const bool isStart : {true, false}) {
        add({.name = isStart ? "setSelectionStart" : "setSelectionEnd",
             .text = isStart ? tr("&Start Selection Here") : tr("&End Selection Here"),
             .help = tr("Put this edge of the selection at the playhead, or else at the cursor"),
             .keys = {isStart ? Qt::Key_BracketLeft : Qt::Key_BracketRight},
             .canRun = [this] { return hasRecording(); },
             .run = [this, isStart] { setEdge(isStart); }});
    }
    addSeparator();
    addMove("Left", {tr("Move Cursor Left"), tr("Extend Selection Left")}, Qt::Key_Left, -stepPixels);
    addMove("Right", {tr("Move Cursor Right"), tr("Extend Selection Right")}, Qt::Key_Right, stepPixels);
    addMove("PixelLeft", {tr("Move Cursor a Pixel Left"), tr("Extend Selection a Pixel Left")}, Qt::CTRL | Qt::Key_Left,
            -1);
    addMove("PixelRight", {tr("Move Cursor a Pixel Right"), tr("Extend Selection a Pixel Right")},
            Qt::CTRL | Qt::Key_Right, 1);
    addMove("ToStart", {tr("Move Cursor to the Start"), tr("Extend Selection to the Start")}, Qt::Key_Home, -allTheWay);
    addMove("ToEnd", {tr("Move Cursor to the End"), tr("Extend Selection to the End")}, Qt::Key_End, allTheWay);

    const auto forgetMarks = [this] { m_markedStart = m_markedEnd = std::nullopt; };
    connect(&document(), &Document::currentRecordingChanged, this, forgetMarks);
    connect(&selection(), &Selection::changed, this, [this, forgetMarks] {
        if (!selection().isEmpty())
            forgetMarks();
    });
}

void CursorCommands::addMove(const char* name, const QStringList& titles, QKeyCombination key, int pixels)
{
    for (const bool extends : {false, true}) {
        const QByteArray fullName = QByteArray(extends ? "extend" : "cursor") + name;
        const QString& title = titles[extends ? 1 : 0];
        add({.name = fullName.constData(),
             .text = title,
             .help = title,
             .keys = {extends ? QKeyCombination(key.keyboardModifiers() | Qt::ShiftModifier, key.key()) : key},
             .canRun = [this] { return hasRecording(); },
             .run = [this, pixels, extends] { move(pixels, extends); },
             .needsFocus = true});
    }
}

void CursorCommands::move(int pixels, bool extends)
{
    const std::int64_t length = state().viewport.recordingLength();
    const std::int64_t step = std::abs(pixels) == allTheWay ? pixels / allTheWay * length : samplesIn(pixels);
    const auto stepFrom = [&](std::int64_t sample) { return std::clamp<std::int64_t>(sample + step, 0, length); };
    const SampleSpan extent = selection().extent();
    std::int64_t target = 0;
    if (extends) {
        if (m_anchor != extent.start && m_anchor != extent.end)
            m_anchor = pixels > 0 ? extent.start : extent.end;
        target = stepFrom(m_anchor == extent.start ? extent.end : extent.start);
        selection().setRange(spanBetween(m_anchor, target), selection().band());
    } else {
        target = stepFrom(pixels > 0 && selection().range() ? extent.end : extent.start);
        selection().setCursor(target);
    }
    state().viewport.reveal({target, target});
}

void CursorCommands::setEdge(bool isStart)
{
    const auto range = selection().range();
    const SampleSpan extent = selection().extent();
    const std::int64_t here = state().player.position().value_or(isStart ? extent.start : extent.end);
    const SampleSpan wanted = isStart ? SampleSpan{here, m_markedEnd.value_or(range ? range->end : here)}
                                      : SampleSpan{m_markedStart.value_or(extent.start), here};
    if (!wanted.isEmpty()) {
        selection().setRange(wanted, selection().content().band);
        return;
    }
    selection().setCursor(here);
    m_markedStart = m_markedEnd = std::nullopt;
    (isStart ? m_markedStart : m_markedEnd) = here;
    const QString text = isStart ? tr("The selection starts at %1. Now set its end.")
                                 : tr("The selection ends at %1. Now set its start.");
    emit state().message(text.arg(spanText({here, here}, state().viewport.sampleRate())));
}

} // namespace earmark
