#pragma once

#include "timeline/commands/commands.h"

class QMenu;

namespace earmark {

/// Marking time as checked or unchecked: the selected range, or else what is in view.
class CheckCommands : public Commands {
    Q_OBJECT

public:
    CheckCommands(TimelineState& state, QWidget* panel);

    /// Adds the same two commands for one class only.
    void addClassActions(QMenu& menu, Id classId);

private:
    SampleSpan target() const;
    std::vector<Id> allClasses() const;
    bool wouldChange(const std::vector<Id>& classIds, bool isChecked) const;
    void mark(const std::vector<Id>& classIds, bool isChecked);
};

} // namespace earmark
