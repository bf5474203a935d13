#include "timeline/commands/class_commands.h"

#include "timeline/commands/class_picker.h"
#include "timeline/commands/labelling_state.h"
#include "timeline/widgets/appearance.h"

#include <QInputDialog>
#include <QMenu>

namespace earmark {

ClassCommands::ClassCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "labelSelection",
         .text = tr("&Label Selection"),
         .shortText = tr("Label"),
         .help = tr("Make the selected range an event, or the rectangle a box, of the current class"),
         .keys = {Qt::CTRL | Qt::Key_B},
         .canRun = [this] { return selection().range().has_value(); },
         .run =
             [this] {
                 if (selection().currentClass() != 0)
                     pickClass(selection().currentClass());
                 else
                     searchForClass(tr("Name the Sound"), &ClassCommands::pickClass);
             }});
    add({.name = "addPoint",
         .text = tr("Add Po&int"),
         .help = tr("Add a point of the current class at the playhead, or else at the cursor"),
         .keys = {Qt::Key_P},
         .canRun = [this] { return hasRecording() && selection().currentClass() != 0; },
         .run =
             [this, &state] {
                 const std::int64_t sample = playheadOrCursor();
                 state.drawEvent(selection().currentClass(), {sample, sample});
                 emit state.laneWanted(selection().currentClass());
             }})
        ->setAutoRepeat(false);
    addStickyAction();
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
                                .help = tr("Make this the current class, and give it to the selection"),
                                .keys = {QKeySequence(classKey(index))},
                                .canRun = [this, index] { return index < std::ssize(document().classes()); },
                                .run = [this, index] { pickClass(document().classes()[index].id); }});
        action->setAutoRepeat(false); // It answers a proposal, and goes on to the next
        menu->addAction(action);
        const auto showKey = [action, index, labelling = &LabellingState::of(state())] {
            labelling->setKeyOfClass(index, action->shortcut().toString(QKeySequence::NativeText));
        };
        connect(action, &QAction::changed, &state(), showKey);
        showKey();
    }
    const auto showNames = [this, menu, digits = menu->actions()] {
        const auto& classes = document().classes();
        for (int index = 0; QAction* action : digits) {
            action->setVisible(index < std::ssize(classes));
            action->setText(action->isVisible() ? menuText(classes[index].name) : tr("Class %1").arg(index + 1));
            ++index;
        }
        menu->setEnabled(!classes.empty());
    };
    connect(&document(), &Document::classesChanged, menu, showNames);
    showNames();

    menu->addSeparator();
    menu->addAction(make({.name = "findClass",
                          .text = tr("&Find Class…"),
                          .help = tr("Find or add a class by name, and give it to the selection"),
                          .keys = {Qt::CTRL | Qt::Key_K},
                          .canRun = [this] { return hasRecording(); },
                          .run = [this] { searchForClass(tr("Pick Class"), &ClassCommands::pickClass); }}));
    addStepActions(*menu);
}

void ClassCommands::addStepActions(QMenu& menu)
{
    for (const int step : {-1, 1}) {
        const auto run = [this, step] {
            const auto& classes = document().classes();
            const auto index =
                std::ranges::find(classes, selection().currentClass(), &SoundClass::id) - classes.begin();
            makeCurrent(classes[std::clamp<std::ptrdiff_t>(index + step, 0, std::ssize(classes) - 1)].id);
        };
        menu.addAction(make({.name = step < 0 ? "previousClass" : "nextClass",
                             .text = step < 0 ? tr("&Previous Class") : tr("&Next Class"),
                             .help = tr("Change the current class, and nothing else"),
                             .keys = {step < 0 ? Qt::Key_Up : Qt::Key_Down},
                             .canRun = [this] { return !document().classes().empty(); },
                             .run = run,
                             .needsFocus = true}));
    }
}

void ClassCommands::addStickyAction()
{
    LabellingState& labelling = LabellingState::of(state());
    QAction* sticky = add({.name = "stickyLabel",
                           .text = tr("S&ticky Label"),
                           .shortText = tr("Sticky"),
                           .help = tr("Label each drag at once with the current class"),
                           .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                           .canRun = [this] { return hasRecording(); },
                           .run = [&labelling] { labelling.setSticky(!labelling.isSticky()); }});
    sticky->setCheckable(true);
    sticky->setAutoRepeat(false);
}

void ClassCommands::makeCurrent(Id classId)
{
    selection().setCurrentClass(classId);
    emit state().laneWanted(classId);
}

void ClassCommands::pickClass(Id classId)
{
    if (const auto range = selection().range()) {
        const auto band = selection().band();
        state().drag.cancel();
        state().drawEvent(classId, *range, band);
    } else if (selection().hasEvents()) {
        changeClassOfEvents(classId);
    } else {
        emit LabellingState::of(state()).acceptanceWanted(classId);
    }
    makeCurrent(classId);
}

void ClassCommands::changeClassOfEvents(Id classId)
{
    std::vector<Event> events = selection().events();
    std::erase_if(events, [classId](const Event& event) { return event.classId == classId; });
    if (events.empty())
        return;
    for (Event& event : events)
        event.classId = classId;
    const int stepsBefore = document().undoStack().index();
    document().changeEvents(events, tr("Change Class"));
    if (document().undoStack().index() == stepsBefore)
        return;
    makeCurrent(classId);
    emit state().message(
        tr("Events changed to “%1”: %2.").arg(className(document(), classId), QLocale().toString(std::ssize(events))));
}

void ClassCommands::searchForClass(const QString& title, void (ClassCommands::*use)(Id))
{
    auto* picker = new ClassPicker(document(), selection().currentClass(), panel());
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setWindowTitle(title);
    connect(picker, &ClassPicker::picked, this, use);
    picker->open();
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
        makeCurrent(classId);
    }
}

void ClassCommands::addChangeClassMenu(QMenu& menu)
{
    const auto addPossible = [&](const QStringList& names) {
        for (const QString& name : names) {
            if (auto* action = panel()->findChild<QAction*>(name); action->isEnabled())
                menu.addAction(action);
        }
    };
    addPossible({"editEvent", "splitEvents", "mergeEvents", "applyBand", "removeBand"});
    if (selection().hasEvents() && std::ssize(document().classes()) > classesWithKeys) {
        menu.addAction(tr("Chan&ge Class…"), this,
                       [this] { searchForClass(tr("Change Class"), &ClassCommands::changeClassOfEvents); });
    } else if (selection().hasEvents() && !document().classes().empty()) {
        QMenu* classes = menu.addMenu(tr("Chan&ge Class"));
        for (const SoundClass& soundClass : document().classes())
            classes->addAction(menuText(soundClass.name), this,
                               [this, id = soundClass.id] { changeClassOfEvents(id); });
    }
    menu.addSeparator();
    addPossible({"selectClassEvents", "resetThreshold", "stickyLabel", "compactLanes", "hideEmptyLanes"});
}

} // namespace earmark
