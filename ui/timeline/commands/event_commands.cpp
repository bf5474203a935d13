#include "timeline/commands/event_commands.h"

#include "document/class_appearance.h"
#include "timeline/commands/band_commands.h"
#include "timeline/commands/cursor_commands.h"
#include "timeline/commands/edit_commands.h"
#include "timeline/commands/lane_commands.h"
#include "timeline/commands/nudge_commands.h"

#include <QLocale>

namespace earmark {

EventCommands::EventCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "delete",
         .text = tr("&Delete"),
         .help = tr("Delete the selected events"),
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .canRun = [this] { return selection().hasEvents(); },
         .run = [this] { deleteSelected(); }});
    for (QAction* action : (new EditCommands(state, panel))->actions())
        add(action);
    addSubmenu(tr("Nudge"), new NudgeCommands(state, panel));
    addSubmenu(tr("&Band"), new BandCommands(state, panel));
    addSeparator();
    addSelecting();
    addStepping();
    addSubmenu(tr("Cursor"), new CursorCommands(state, panel));
    addSubmenu(tr("Lanes"), new LaneCommands(state, panel));
    addSeparator();
    connect(&state.drag, &DragTracker::activeChanged, this, &EventCommands::refresh);
}

void EventCommands::addSelecting()
{
    add({.name = "selectAll",
         .text = tr("&Select All"),
         .help = tr("Select the whole recording"),
         .keys = {Qt::CTRL | Qt::Key_A},
         .canRun = [this] { return hasRecording(); },
         .run = [this] { selection().setRange(document().recording()->whole()); }});
    add({.name = "selectClassEvents",
         .text = tr("Select All of the Current Class"),
         .help = tr("Select every event of the current class in this recording"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
         .canRun = [this] { return hasRecording() && selection().currentClass() != 0; },
         .run = [this] { selectCurrentClass(); }});
    add({.name = "selectRangeEvents",
         .text = tr("Select Events in Range"),
         .help = tr("Select the events in the range, instead of the range"),
         .keys = {Qt::Key_E},
         .canRun = [this] { return selection().range() && selection().hasEvents(); },
         .run = [this] { selection().selectEvents(selection().events()); }});
    add({.name = "selectNone",
         .text = tr("Select N&one"),
         .help = tr("Cancel the drag, or else select nothing"),
         .keys = {Qt::Key_Escape},
         .canRun = [this] { return state().drag.isActive() || !selection().isEmpty(); },
         .run = [this] { cancel(); }});
}

void EventCommands::addStepping()
{
    for (const bool forwards : {true, false}) {
        add({.name = forwards ? "nextEvent" : "previousEvent",
             .text = forwards ? tr("Next &Event") : tr("Previous E&vent"),
             .help = forwards ? tr("Go to the next event") : tr("Go to the previous event"),
             .keys = {Qt::ALT | (forwards ? Qt::Key_Right : Qt::Key_Left)},
             .canRun = [this, forwards] { return neighbouringEvent(forwards).has_value(); },
             .run = [this, forwards] { goToNeighbour(forwards); }});
    }
}

std::optional<Item> EventCommands::neighbouringEvent(bool forwards) const
{
    // It starts at the cursor, or else at the nearest time at which any event starts.
    const std::int64_t cursor = selection().cursor();
    const auto beyond =
        forwards ? eventsStarting(document(), cursor + 1, INT64_MAX) : eventsStarting(document(), 0, cursor - 1);
    const std::int64_t nearest = beyond.empty() ? cursor : (forwards ? beyond.front() : beyond.back()).span.start;
    std::vector<Item> candidates;
    for (const Event& event : eventsStarting(document(), std::min(cursor, nearest), std::max(cursor, nearest)))
        candidates.push_back(Item::of(event));
    return neighbour(candidates, forwards);
}

void EventCommands::goToNeighbour(bool forwards)
{
    const Item item = *neighbouringEvent(forwards);
    selection().setCurrentClass(item.classId);
    state().goTo(item);
}

void EventCommands::selectCurrentClass()
{
    const Id classId = selection().currentClass();
    std::set<Item> items;
    for (const Event& event : document().labels().events) {
        if (event.classId == classId)
            items.insert(items.end(), Item::of(event));
    }
    emit state().message(
        tr("Selected events of “%1”: %2.").arg(className(document(), classId), QLocale().toString(std::ssize(items))));
    selection().selectItems(std::move(items));
}

void EventCommands::deleteSelected()
{
    const auto& events = document().labels().events;
    const std::size_t before = events.size();
    document().deleteEvents(selection().eventIds());
    // Some of them may be out of sight.
    if (events.size() + 1 < before)
        emit state().message(tr("Deleted %L1 events.").arg(before - events.size()));
}

void EventCommands::cancel()
{
    if (state().drag.isActive())
        state().drag.cancel();
    else
        selection().setCursor(selection().cursor());
}

} // namespace earmark
