#include "timeline/commands/event_commands.h"

namespace earmark {

EventCommands::EventCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "delete",
         .text = tr("&Delete"),
         .help = tr("Delete the selected events"),
         .keys = {Qt::Key_Delete, Qt::Key_Backspace},
         .canRun = [this] { return !selection().eventIds().empty(); },
         .run = [this] { deleteSelected(); }});
    add({.name = "selectAll",
         .text = tr("&Select All"),
         .help = tr("Select the whole recording"),
         .keys = {Qt::CTRL | Qt::Key_A},
         .canRun = [this] { return hasRecording(); },
         .run = [this] { selection().setRange(document().recording()->whole()); }});
    add({.name = "selectNone",
         .text = tr("Select N&one"),
         .help = tr("Cancel the drag, or else select nothing"),
         .keys = {Qt::Key_Escape},
         .canRun = [this, &state] { return state.drag.isActive() || !selection().isEmpty(); },
         .run = [this] { cancel(); }});
    for (const bool forwards : {true, false}) {
        add({.name = forwards ? "nextEvent" : "previousEvent",
             .text = forwards ? tr("Next &Event") : tr("Previous E&vent"),
             .help = forwards ? tr("Go to the next event") : tr("Go to the previous event"),
             .keys = {Qt::ALT | (forwards ? Qt::Key_Right : Qt::Key_Left)},
             .canRun = [this, forwards] { return neighbouringEvent(forwards).has_value(); },
             .run = [this, &state, forwards] { state.goTo(*neighbouringEvent(forwards)); }});
    }
    addSeparator();
    connect(&state.drag, &DragTracker::activeChanged, this, &EventCommands::refresh);
}

std::optional<Item> EventCommands::neighbouringEvent(bool forwards) const
{
    std::vector<Item> events(document().labels().events.size());
    std::ranges::transform(document().labels().events, events.begin(),
                           [](const Event& event) { return Item::of(event); });
    return neighbour(events, forwards);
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
