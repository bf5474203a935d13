#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Selecting and deleting events, and going from one to the next.
class EventCommands : public Commands {
    Q_OBJECT

public:
    EventCommands(TimelineState& state, QWidget* panel);

private:
    std::optional<Item> neighbouringEvent(bool forwards) const;
    void deleteSelected();
    void cancel();
};

} // namespace earmark
