#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Selecting and deleting events, and going from one to the next. It also lists the groups that change events.
class EventCommands : public Commands {
    Q_OBJECT

public:
    EventCommands(TimelineState& state, QWidget* panel);

private:
    void addSelecting();
    void addStepping();
    std::optional<Item> neighbouringEvent(bool forwards) const;
    void goToNeighbour(bool forwards);
    void selectCurrentClass();
    void deleteSelected();
    void cancel();
};

} // namespace earmark
