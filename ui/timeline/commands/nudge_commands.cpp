#include "timeline/commands/nudge_commands.h"

namespace earmark {
namespace {

constexpr int largeStepPixels = 10;

} // namespace

NudgeCommands::NudgeCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    // The keys lie in a row, in the order of what they move.
    addSteps({"nudgeStartEarlier", tr("Nudge Start Earlier"), Qt::Key_D, Ends::Start, -1});
    addSteps({"nudgeStartLater", tr("Nudge Start Later"), Qt::Key_F, Ends::Start, 1});
    addSeparator();
    addSteps({"nudgeEarlier", tr("Nudge Earlier"), Qt::Key_G, Ends::Both, -1});
    addSteps({"nudgeLater", tr("Nudge Later"), Qt::Key_H, Ends::Both, 1});
    addSeparator();
    addSteps({"nudgeEndEarlier", tr("Nudge End Earlier"), Qt::Key_J, Ends::End, -1});
    addSteps({"nudgeEndLater", tr("Nudge End Later"), Qt::Key_K, Ends::End, 1});
}

void NudgeCommands::addSteps(const Nudge& row)
{
    for (const bool isLarge : {false, true}) {
        const QByteArray name = QByteArray(row.name) + (isLarge ? "Far" : "");
        const int pixels = row.direction * (isLarge ? largeStepPixels : 1);
        add({.name = name.constData(),
             .text = isLarge ? tr("%1, Large Step").arg(row.text) : row.text,
             .help = isLarge ? tr("Change the selected events by ten pixels")
                             : tr("Change the selected events by one pixel"),
             .keys = {QKeyCombination(isLarge ? Qt::ShiftModifier : Qt::NoModifier, row.key)},
             .canRun = [this] { return selection().hasEvents() || !selectedOpenProposals().empty(); },
             .run = [this, ends = row.ends,
                     pixels] { selection().hasEvents() ? nudge(ends, pixels) : acceptNudged(ends, pixels); }});
    }
}

std::vector<Proposal> NudgeCommands::selectedOpenProposals() const
{
    auto proposals = selection().items().empty() ? std::vector<Proposal>() : selection().proposals();
    std::erase_if(proposals, [](const Proposal& proposal) { return !proposal.isOpen; });
    return proposals;
}

void NudgeCommands::shift(std::vector<Event>& events, Ends ends, int pixels) const
{
    const std::int64_t length = state().viewport.recordingLength();
    const std::int64_t step = ends == Ends::Both ? limitedMove(events, samplesIn(pixels), length) : samplesIn(pixels);
    for (Event& event : events)
        event.span = shiftedSpan(event.span, ends, step, length);
}

void NudgeCommands::nudge(Ends ends, int pixels)
{
    std::vector<Event> events = selection().events();
    // A range would lose and gain events as they move.
    if (selection().range())
        selection().selectEvents(events);
    shift(events, ends, pixels);
    document().changeEvents(events, tr("Nudge"));
}

void NudgeCommands::acceptNudged(Ends ends, int pixels)
{
    Edit edit = acceptance(document().recording()->id, selectedOpenProposals());
    shift(edit.added.events, ends, pixels);
    const std::vector<Event> events = document().perform(edit, tr("Accept and Nudge")).added.events;
    if (events.empty())
        return;
    selection().selectEvents(events);
    emit state().message(tr("Accepted %L1 with a changed edge.").arg(events.size()));
}

} // namespace earmark
