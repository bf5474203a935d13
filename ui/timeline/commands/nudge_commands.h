#pragma once

#include "timeline/commands/commands.h"
#include "timeline/commands/event_edits.h"

namespace earmark {

/// Moving the selected events, or one of their ends, in time. Nudging a proposal accepts it.
class NudgeCommands : public Commands {
    Q_OBJECT

public:
    NudgeCommands(TimelineState& state, QWidget* panel);

private:
    struct Nudge {
        const char* name = nullptr;
        QString text;
        Qt::Key key = Qt::Key_unknown;
        Ends ends = Ends::Both;
        int direction = 1;
    };

    void addSteps(const Nudge& row);
    std::vector<Proposal> selectedOpenProposals() const;
    void shift(std::vector<Event>& events, Ends ends, int pixels) const;
    void nudge(Ends ends, int pixels);
    void acceptNudged(Ends ends, int pixels);
};

} // namespace earmark
