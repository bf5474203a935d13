#include "timeline/commands/edit_commands.h"

#include "timeline/commands/event_dialog.h"
#include "timeline/commands/event_edits.h"
#include "timeline/commands/labelling_state.h"

namespace earmark {

EditCommands::EditCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    QAction* editEvent = add({.name = "editEvent",
                              .text = tr("Edit Event…"),
                              .help = tr("Edit the class, times, band, channel and note of the selected event"),
                              .keys = {Qt::Key_Return, Qt::Key_Enter},
                              .canRun = [this] { return selection().countEvents(2) == 1; },
                              .run = [this] { edit(); },
                              .needsFocus = true});
    editEvent->setAutoRepeat(false);
    add({.name = "splitEvents",
         .text = tr("Split"),
         .help = tr("Cut the event in two at the playhead, or else at the cursor"),
         .keys = {Qt::Key_S},
         .canRun = [this, &state] { return state.player.isPlaying() || !eventsToSplit().empty(); },
         .run = [this] { split(); }})
        ->setAutoRepeat(false);
    add({.name = "mergeEvents",
         .text = tr("Mer&ge"),
         .help = tr("Join the selected events of each class into one"),
         .keys = {Qt::Key_M},
         .canRun = [this] { return selection().countEvents(2) == 2; },
         .run = [this] { merge(); }});
    connect(&state.player, &Player::playingChanged, this, &EditCommands::refresh);
    connect(&LabellingState::of(state), &LabellingState::editorWanted, editEvent, &QAction::trigger);
}

void EditCommands::edit()
{
    const Event original = selection().events().front();
    auto* dialog = new EventDialog(document(), original, panel());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = original.id] {
        if (const Event* current = findEvent(document(), id))
            document().changeEvents({dialog->edited(*current)}, tr("Edit Event"));
        else
            emit state().message(tr("Nothing was changed, because the event is gone."));
    });
    dialog->open();
}

std::vector<Event> EditCommands::eventsToSplit() const
{
    const std::int64_t sample = playheadOrCursor();
    std::vector<Event> events;
    std::ranges::copy_if(eventsStarting(document(), 0, sample - 1), std::back_inserter(events),
                         [sample](const Event& event) { return event.span.end > sample; });
    const auto narrowTo = [&events](const auto& isWanted) {
        if (std::ranges::any_of(events, isWanted))
            std::erase_if(events, std::not_fn(isWanted));
    };
    if (selection().items().empty())
        narrowTo([this](const Event& event) { return event.classId == selection().currentClass(); });
    else
        std::erase_if(events, [this](const Event& event) { return !selection().includes(Item::of(event)); });
    return events;
}

void EditCommands::split()
{
    const Edit edit = splitting(eventsToSplit(), playheadOrCursor());
    if (edit.isEmpty()) {
        emit state().message(tr("There is no event to split here."));
        return;
    }
    std::vector<Event> laterParts = document().perform(edit, tr("Split")).added.events;
    std::erase_if(laterParts, [&](const Event& part) { return part.span.end == edit.added.events.front().span.end; });
    if (!laterParts.empty())
        selection().selectEvents(laterParts);
}

void EditCommands::merge()
{
    const Edit edit = merging(selection().events());
    if (edit.isEmpty())
        emit state().message(tr("Nothing was merged, because no two of these events have the same class."));
    else if (const Edit applied = document().perform(edit, tr("Merge")); !applied.isEmpty())
        selection().selectEvents(applied.added.events);
}

} // namespace earmark
