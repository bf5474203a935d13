#include "timeline/commands/check_commands.h"

#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QMenu>

namespace earmark {

CheckCommands::CheckCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "markChecked",
         .text = tr("&Mark as Checked"),
         .shortText = tr("Mark Checked"),
         .help = tr("Say that every sound is labelled in the selected range, or else in the view"),
         .keys = {Qt::Key_C},
         .canRun = [this] { return wouldChange(allClasses(), true); },
         .run = [this] { mark(allClasses(), true); }});
    add({.name = "markUnchecked",
         .text = tr("Mark as Unc&hecked"),
         .help = tr("Make the selected range, or else the view, unknown again outside its events"),
         .keys = {Qt::SHIFT | Qt::Key_C},
         .canRun = [this] { return wouldChange(allClasses(), false); },
         .run = [this] { mark(allClasses(), false); }});
    addSeparator();
    connect(&state.viewport, &Viewport::changed, this, &CheckCommands::refresh);
}

void CheckCommands::addClassActions(QMenu& menu, Id classId)
{
    const QString name = menuText(menu.fontMetrics().elidedText(className(document(), classId), Qt::ElideMiddle, 200));
    for (const bool isChecked : {true, false}) {
        const QString text = isChecked ? tr("Mark as Checked for “%1” Only") : tr("Mark as Unchecked for “%1” Only");
        QAction* action = menu.addAction(text.arg(name), this, [=, this] { mark({classId}, isChecked); });
        action->setObjectName(isChecked ? "markClassChecked" : "markClassUnchecked");
        action->setEnabled(wouldChange({classId}, isChecked));
    }
}

SampleSpan CheckCommands::target() const
{
    return selection().range().value_or(state().viewport.visible());
}

std::vector<Id> CheckCommands::allClasses() const
{
    std::vector<Id> ids;
    std::ranges::transform(document().classes(), std::back_inserter(ids), &SoundClass::id);
    return ids;
}

bool CheckCommands::wouldChange(const std::vector<Id>& classIds, bool isChecked) const
{
    const auto& checked = document().labels().checked;
    const SampleSpan span = target();
    return hasRecording() && std::ranges::any_of(classIds, [&](Id classId) {
               const auto found = checked.find(classId);
               const std::int64_t length = found == checked.end() ? 0 : found->second.within(span).length();
               return length != (isChecked ? span.length() : 0);
           });
}

void CheckCommands::mark(const std::vector<Id>& classIds, bool isChecked)
{
    const auto countOpen = [this] {
        return std::ranges::count_if(document().prediction().proposals, &Proposal::isOpen);
    };
    const auto openBefore = countOpen();
    document().setChecked(target(), classIds, isChecked);
    if (wouldChange(classIds, isChecked))
        return; // The document has reported why

    const QString time = spanText(target(), state().viewport.sampleRate());
    const QString classes = classIds.size() == 1 ? tr("“%1”").arg(className(document(), classIds.front()))
                                                 : tr("all %L1 classes").arg(classIds.size());
    const QString ofSelection = isChecked ? tr("Marked the selection, %1, as checked for %2.")
                                          : tr("Marked the selection, %1, as unchecked for %2.");
    const QString ofView =
        isChecked ? tr("Marked the view, %1, as checked for %2.") : tr("Marked the view, %1, as unchecked for %2.");
    QString text = (selection().range() ? ofSelection : ofView).arg(time, classes);
    if (const auto closed = openBefore - countOpen(); closed > 0)
        text += ' ' + tr("Open proposals rejected by this: %L1.").arg(closed);
    emit state().message(text);
}

} // namespace earmark
