#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Splitting and merging events, and editing one in a dialog.
class EditCommands : public Commands {
    Q_OBJECT

public:
    EditCommands(TimelineState& state, QWidget* panel);

private:
    void edit();

    /// The selected ones under the playhead or cursor; or else those of the current class; or else all that are there.
    std::vector<Event> eventsToSplit() const;
    void split();
    void merge();
};

} // namespace earmark
