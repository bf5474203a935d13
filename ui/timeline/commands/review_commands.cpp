#include "timeline/commands/review_commands.h"

#include "document/class_appearance.h"
#include "timeline/commands/labelling_state.h"
#include "timeline/widgets/icons.h"

namespace earmark {

ReviewCommands::ReviewCommands(TimelineState& state, QWidget* panel)
    : Commands(state, panel), m_labelling(LabellingState::of(state))
{
    const auto hasOpenProposal = [this] { return !m_labelling.openProposals().empty(); };
    QAction* accepting = add({.name = "accept",
                              .text = tr("&Accept"),
                              .help = tr("Make events of the selected proposals"),
                              .keys = {Qt::Key_A},
                              .canRun = [this] { return !acceptable().empty() || canGoOn(); },
                              .run = [this] { accept(); }});
    QAction* rejecting = add({.name = "reject",
                              .text = tr("Re&ject"),
                              .help = tr("Say that the selected proposals are wrong"),
                              .keys = {Qt::Key_R},
                              .canRun = [this] { return !rejectable().empty(); },
                              .run = [this] { reject(); }});
    accepting->setIcon(glyphIcon(Glyph::Accept));
    rejecting->setIcon(glyphIcon(Glyph::Reject));
    // A key that is held a moment too long must not answer proposals that nobody has seen.
    accepting->setAutoRepeat(false);
    rejecting->setAutoRepeat(false);

    add({.name = "nextProposal",
         .text = tr("&Next Proposal"),
         .help = tr("Go to the next open proposal"),
         .keys = {Qt::Key_N},
         .canRun = hasOpenProposal,
         .run = [this] { goToOpenProposal(true); }})
        ->setIcon(glyphIcon(Glyph::Next));
    add({.name = "previousProposal",
         .text = tr("&Previous Proposal"),
         .help = tr("Go to the previous open proposal"),
         .keys = {Qt::SHIFT | Qt::Key_N},
         .canRun = hasOpenProposal,
         .run = [this] { goToOpenProposal(false); }})
        ->setIcon(glyphIcon(Glyph::Previous));
    connect(&m_labelling, &LabellingState::passageChanged, this, &ReviewCommands::refresh);
    connect(&m_labelling, &LabellingState::acceptanceWanted, this, &ReviewCommands::acceptAs);
}

bool ReviewCommands::isLabelled(Id classId, SampleSpan span) const
{
    return 2 * document().labels().present(classId).within(span).length() >= span.length();
}

std::vector<Proposal> ReviewCommands::acceptable() const
{
    auto proposals = selection().proposals();
    std::erase_if(proposals, [this](const Proposal& proposal) {
        return !proposal.isOpen && isLabelled(proposal.classId, proposal.span);
    });
    return proposals;
}

std::vector<Proposal> ReviewCommands::rejectable() const
{
    auto proposals = selection().proposals();
    std::erase_if(proposals, [](const Proposal& proposal) { return !proposal.isOpen; });
    return proposals;
}

bool ReviewCommands::canGoOn() const
{
    return m_labelling.passage() && !selection().items().empty() && !m_labelling.openProposals().empty();
}

void ReviewCommands::accept()
{
    if (const auto proposals = acceptable(); proposals.empty())
        goToOpenProposal(true);
    else
        answer(proposals, [&] { document().accept(proposals); }, tr("Accepted %L1.").arg(proposals.size()));
}

void ReviewCommands::reject()
{
    const auto proposals = rejectable();
    answer(proposals, [&] { document().reject(proposals); }, tr("Rejected %L1.").arg(proposals.size()));
}

void ReviewCommands::acceptAs(Id classId)
{
    const auto proposals = acceptable();
    if (proposals.empty())
        return;
    std::vector<Proposal> renamed;
    for (const Proposal& proposal : proposals) {
        if (!isLabelled(classId, proposal.span))
            renamed.push_back({classId, proposal.span});
    }
    Edit edit = rejection(document().recording()->id, proposals);
    edit.append(acceptance(document().recording()->id, renamed));
    answer(
        proposals, [&] { document().perform(edit, tr("Accept")); },
        tr("Accepted %L1 as “%2”.").arg(proposals.size()).arg(className(document(), classId)));
}

void ReviewCommands::answer(const std::vector<Proposal>& proposals, const std::function<void()>& edit,
                            const QString& report)
{
    const int stepsBefore = document().undoStack().index();
    edit();
    if (document().undoStack().index() == stepsBefore)
        return;
    selection().select(Item::of(proposals.back()));
    goToOpenProposal(true);
    const auto open = m_labelling.openProposals().size();
    const bool isPassage = m_labelling.passage().has_value();
    const QString none =
        isPassage ? tr("No proposal is open in this passage.") : tr("No proposal is open in this recording.");
    const QString some = isPassage ? tr("Proposals still open in this passage: %L1.")
                                   : tr("Proposals still open in this recording: %L1.");
    emit state().message(report + ' ' + (open == 0 ? none : some.arg(open)));
}

void ReviewCommands::goToOpenProposal(bool forwards)
{
    std::vector<Item> open;
    for (const Proposal& proposal : m_labelling.openProposals())
        open.push_back(Item::of(proposal));
    if (open.empty()) {
        selection().setCursor(selection().cursor());
        return;
    }
    const Item next = neighbour(open, forwards).value_or(forwards ? std::ranges::min(open) : std::ranges::max(open));
    state().goTo(next);
    if (m_labelling.passage())
        emit m_labelling.playWanted(next.span);
}

} // namespace earmark
