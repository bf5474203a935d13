#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

class LabellingState;

/// Answering the model's proposals, and going from one to the next.
class ReviewCommands : public Commands {
    Q_OBJECT

public:
    ReviewCommands(TimelineState& state, QWidget* panel);

private:
    /// A rejected proposal can still be accepted, but none twice.
    std::vector<Proposal> acceptable() const;
    std::vector<Proposal> rejectable() const;
    bool isLabelled(Id classId, SampleSpan span) const;

    /// An event that a nudge has just made of a proposal needs no accepting, but the key still goes on from it.
    bool canGoOn() const;

    void accept();
    void reject();
    void acceptAs(Id classId);
    void answer(const std::vector<Proposal>& proposals, const std::function<void()>& edit, const QString& report);

    /// Goes round from the end of the passage or the recording to its start. In a passage it also plays the proposal.
    void goToOpenProposal(bool forwards);

    LabellingState& m_labelling;
};

} // namespace earmark
