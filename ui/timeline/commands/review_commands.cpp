#include "timeline/commands/review_commands.h"

#include "timeline/widgets/icons.h"

namespace earmark {

ReviewCommands::ReviewCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    const auto hasOpenProposal = [this] {
        return std::ranges::any_of(document().prediction().proposals, &Proposal::isOpen);
    };
    QAction* accept = add({.name = "accept",
                           .text = tr("&Accept"),
                           .help = tr("Make events of the selected proposals"),
                           .keys = {Qt::Key_A},
                           .canRun = [this] { return !acceptable().empty(); },
                           .run = [this] { answer(true); }});
    QAction* reject = add({.name = "reject",
                           .text = tr("Re&ject"),
                           .help = tr("Say that the selected proposals are wrong"),
                           .keys = {Qt::Key_R},
                           .canRun = [this] { return !rejectable().empty(); },
                           .run = [this] { answer(false); }});
    accept->setIcon(glyphIcon(Glyph::Accept));
    reject->setIcon(glyphIcon(Glyph::Reject));
    // A key that is held a moment too long must not answer proposals that nobody has seen.
    accept->setAutoRepeat(false);
    reject->setAutoRepeat(false);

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
}

std::vector<Proposal> ReviewCommands::acceptable() const
{
    auto proposals = selection().proposals();
    std::erase_if(proposals, [this](const Proposal& proposal) {
        return !proposal.isOpen && 2 * document().labels().present(proposal.classId).within(proposal.span).length() >=
                                       proposal.span.length();
    });
    return proposals;
}

std::vector<Proposal> ReviewCommands::rejectable() const
{
    auto proposals = selection().proposals();
    std::erase_if(proposals, [](const Proposal& proposal) { return !proposal.isOpen; });
    return proposals;
}

std::vector<Item> ReviewCommands::openProposals() const
{
    std::vector<Item> items;
    for (const Proposal& proposal : document().prediction().proposals) {
        if (proposal.isOpen)
            items.push_back(Item::of(proposal));
    }
    return items;
}

void ReviewCommands::answer(bool accepts)
{
    const auto proposals = accepts ? acceptable() : rejectable();
    const int stepsBefore = document().undoStack().index();
    if (accepts)
        document().accept(proposals);
    else
        document().reject(proposals);
    if (document().undoStack().index() == stepsBefore)
        return;

    selection().select(Item::of(proposals.back()));
    goToOpenProposal(true);
    const int count = static_cast<int>(proposals.size());
    const int open = static_cast<int>(openProposals().size());
    const QString done = accepts ? tr("Accepted %L1.").arg(count) : tr("Rejected %L1.").arg(count);
    const QString rest = open == 0 ? tr("No proposal is open in this recording.")
                                   : tr("Proposals still open in this recording: %L1.").arg(open);
    emit state().message(done + ' ' + rest);
}

void ReviewCommands::goToOpenProposal(bool forwards)
{
    const std::vector<Item> open = openProposals();
    if (open.empty())
        selection().setCursor(selection().cursor());
    else
        state().goTo(neighbour(open, forwards).value_or(forwards ? std::ranges::min(open) : std::ranges::max(open)));
}

} // namespace earmark
