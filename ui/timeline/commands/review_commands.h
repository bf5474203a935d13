#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Answering the model's proposals, and going from one to the next.
class ReviewCommands : public Commands {
    Q_OBJECT

public:
    ReviewCommands(TimelineState& state, QWidget* panel);

private:
    /// A rejected proposal can still be accepted, but none twice.
    std::vector<Proposal> acceptable() const;
    std::vector<Proposal> rejectable() const;
    std::vector<Item> openProposals() const;

    void answer(bool accepts);

    /// Goes round from the end of the recording to its start.
    void goToOpenProposal(bool forwards);
};

} // namespace earmark
