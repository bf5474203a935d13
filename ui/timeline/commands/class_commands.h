#pragma once

#include "timeline/commands/commands.h"

class QMenu;

namespace earmark {

/// Adding a class, picking the current one, and labelling the selected range with it.
class ClassCommands : public Commands {
    Q_OBJECT

public:
    ClassCommands(TimelineState& state, QWidget* panel);

    /// Adds a submenu that gives the selected event another class, if exactly one is selected.
    void addChangeClassMenu(QMenu& menu);

private:
    void addDigitActions();
    void pickClass(Id classId);
    void askForClass();
    void addClass(const QString& name);
};

} // namespace earmark
