#include "timeline/commands/lane_commands.h"

#include "document/class_appearance.h"
#include "timeline/lanes/thresholds.h"

#include <QLocale>

namespace earmark {
namespace {

constexpr double thresholdStep = 0.05;

} // namespace

LaneCommands::LaneCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    for (const bool raises : {true, false}) {
        add({.name = raises ? "raiseThreshold" : "lowerThreshold",
             .text = raises ? tr("&Raise Threshold") : tr("&Lower Threshold"),
             .help = raises ? tr("Get fewer proposals of the current class")
                            : tr("Get more proposals of the current class"),
             .keys = {raises ? Qt::Key_X : Qt::Key_Z},
             .canRun = [this] { return thresholdOf(document(), selection().currentClass()).has_value(); },
             .run = [this, raises] { stepThreshold(raises ? thresholdStep : -thresholdStep); }});
    }
    add({.name = "resetThreshold",
         .text = tr("Reset &Threshold"),
         .help = tr("Go back to the model's own threshold for the current class"),
         .canRun = [this] { return hasChosenThreshold(document(), selection().currentClass()); },
         .run = [this] { document().setThreshold(selection().currentClass(), {}); }});
    addSeparator();
    addOption("compactLanes", tr("C&ompact Lanes"), tr("Make the lanes lower, so that more of them fit"),
              &LabellingState::hasCompactLanes, &LabellingState::setCompactLanes);
    addOption("hideEmptyLanes", tr("Hide &Empty Lanes"),
              tr("Hide the classes that have no event or proposal in this recording"), &LabellingState::hidesEmptyLanes,
              &LabellingState::setHidesEmptyLanes);
}

void LaneCommands::addOption(const char* name, const QString& text, const QString& help,
                             bool (LabellingState::*get)() const, void (LabellingState::*set)(bool))
{
    LabellingState* labelling = &LabellingState::of(state());
    QAction* action = add({.name = name,
                           .text = text,
                           .help = help,
                           .canRun = [this] { return hasRecording(); },
                           .run = [=] { (labelling->*set)(!(labelling->*get)()); }});
    action->setCheckable(true);
    const auto show = [=] { action->setChecked((labelling->*get)()); };
    connect(&document(), &Document::classesChanged, labelling, show);
    show();
}

void LaneCommands::stepThreshold(double step)
{
    const Id classId = selection().currentClass();
    document().setThreshold(classId, *thresholdOf(document(), classId) + step);
    emit state().laneWanted(classId);
    if (const auto threshold = thresholdOf(document(), classId)) {
        emit state().message(tr("The threshold of “%1” is %2.")
                                 .arg(className(document(), classId), QLocale().toString(*threshold, 'f', 2)));
    }
}

} // namespace earmark
