#include "timeline/commands/class_commands.h"

#include "timeline/widgets/appearance.h"

#include <QInputDialog>
#include <QMenu>

namespace earmark {

ClassCommands::ClassCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "labelSelection",
         .text = tr("&Label Selection"),
         .shortText = tr("Label"),
         .help = tr("Make the selected range an event of the current class"),
         .keys = {Qt::CTRL | Qt::Key_B},
         .canRun = [this] { return selection().range() && selection().currentClass() != 0; },
         .run = [this] { pickClass(selection().currentClass()); }});
    addDigitActions();
    add({.name = "addClass",
         .text = tr("Add &Class…"),
         .shortText = tr("Add Class"),
         .help = tr("Add a kind of sound to label"),
         .canRun = [this] { return std::ssize(document().classes()) < Project::maximumClasses; },
         .run = [this] { askForClass(); }});
    addSeparator();
}

void ClassCommands::addDigitActions()
{
    auto* menu = new QMenu(tr("Pic&k Class"), panel());
    menu->menuAction()->setObjectName("pickClass");
    add(menu->menuAction());
    for (int index = 0; index < classesWithKeys; ++index) {
        const QByteArray name = "pickClass" + QByteArray::number(index + 1);
        QAction* action = make({.name = name.constData(),
                                .help = tr("Make this the current class, and label the selected range with it"),
                                .keys = {QKeySequence(classKey(index))},
                                .canRun = [this, index] { return index < std::ssize(document().classes()); },
                                .run = [this, index] { pickClass(document().classes()[index].id); }});
        menu->addAction(action);
    }
    const auto showNames = [this, menu] {
        const auto& classes = document().classes();
        for (int index = 0; QAction* action : menu->actions()) {
            action->setVisible(index < std::ssize(classes));
            action->setText(action->isVisible() ? menuText(classes[index].name) : QString());
            ++index;
        }
        menu->setEnabled(!classes.empty());
    };
    connect(&document(), &Document::classesChanged, menu, showNames);
    showNames();
}

void ClassCommands::pickClass(Id classId)
{
    selection().setCurrentClass(classId);
    if (const auto range = selection().range()) {
        state().drag.cancel();
        state().drawEvent(classId, *range);
    }
    emit state().laneWanted(classId);
}

void ClassCommands::askForClass()
{
    auto* dialog = new QInputDialog(panel());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add Class"));
    dialog->setLabelText(tr("Name of the sound, such as “dog bark”:"));
    dialog->setOkButtonText(tr("Add"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { addClass(name.simplified()); });
    dialog->open();
}

void ClassCommands::addClass(const QString& name)
{
    if (name.isEmpty()) {
        emit state().message(tr("No class was added, because a class needs a name."));
    } else if (const Id classId = document().addClass(name); classId != 0) {
        selection().setCurrentClass(classId);
        emit state().laneWanted(classId);
    }
}

void ClassCommands::addChangeClassMenu(QMenu& menu)
{
    if (selection().items().size() != 1 || !selection().items().begin()->isEvent() || document().classes().empty())
        return;
    const Item item = *selection().items().begin();
    QMenu* classes = menu.addMenu(tr("Chan&ge Class"));
    for (const SoundClass& soundClass : document().classes()) {
        QAction* action = classes->addAction(menuText(soundClass.name), this, [this, item, classId = soundClass.id] {
            if (const Event* current = findEvent(document(), item.eventId)) {
                Event changed = *current;
                changed.classId = classId;
                document().changeEvents({changed}, tr("Change Class"));
                emit state().laneWanted(classId);
            }
        });
        action->setEnabled(soundClass.id != item.classId);
    }
}

} // namespace earmark
