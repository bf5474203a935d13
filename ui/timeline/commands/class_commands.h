#pragma once

#include "timeline/commands/commands.h"

class QMenu;

namespace earmark {

/// Adding a class, picking the current one, and giving it to the selected range, events or proposals.
class ClassCommands : public Commands {
    Q_OBJECT

public:
    ClassCommands(TimelineState& state, QWidget* panel);

    /// Adds what can be done to the selected events and to the current lane, such as giving them another class.
    void addChangeClassMenu(QMenu& menu);

private:
    void addDigitActions();
    void addStepActions(QMenu& menu);
    void addStickyAction();
    void makeCurrent(Id classId);
    void pickClass(Id classId);
    void changeClassOfEvents(Id classId);
    void searchForClass(const QString& title, void (ClassCommands::*use)(Id));
    void askForClass();
    void addClass(const QString& name);
};

} // namespace earmark
