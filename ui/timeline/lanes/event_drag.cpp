#include "timeline/lanes/event_drag.h"

#include "timeline/commands/labelling_state.h"

#include <QMouseEvent>

#include <cmath>

namespace earmark {
namespace {

constexpr std::size_t mostDrafts = 100;

} // namespace

bool isPlainLeftClick(const QMouseEvent& event)
{
    return event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier;
}

void openEditor(TimelineState& state, Item event)
{
    state.drag.cancel();
    state.selection.select(event);
    emit LabellingState::of(state).editorWanted();
}

EventDrag::EventDrag(TimelineState& state, const Event& grabbed, Ends timeEnds, Ends bandEnds, double x)
    : m_state(state),
      m_originals{grabbed},
      m_timeEnds(timeEnds),
      m_bandEnds(bandEnds),
      m_grabbedTime(state.viewport.timeAt(x))
{
    if (isMove() && state.selection.includes(Item::of(grabbed))) {
        std::ranges::copy_if(state.selection.events(), std::back_inserter(m_originals),
                             [&](const Event& event) { return event.id != grabbed.id; });
    }
    state.selection.selectEvents(m_originals);
}

void EventDrag::click()
{
    m_state.selection.select(Item::of(grabbed()));
}

void EventDrag::ignoreWavering(Change& change) const
{
    if (std::abs(static_cast<double>(change.shift)) / m_state.viewport.samplesPerPixel() < 2 * DragTracker::slackPixels)
        change.shift = 0;
}

Event EventDrag::changed(Event event) const
{
    event.span = shiftedSpan(event.span, m_timeEnds, m_change.shift, m_state.viewport.recordingLength());
    if (event.band)
        event.band = shiftedBand(*event.band, m_bandEnds, m_change.bandShift, m_state.frequencies);
    event.classId = m_change.classId.value_or(event.classId);
    return event;
}

void EventDrag::drag(QPointF position)
{
    const Viewport& viewport = m_state.viewport;
    m_change = {.shift = std::llround(viewport.timeAt(position.x()) - m_grabbedTime)};
    followHeight(m_change, position.y());
    if (isMove())
        m_change.shift = limitedMove(m_originals, m_change.shift, viewport.recordingLength());

    const SampleSpan visible = viewport.visible();
    std::vector<Event> drafts;
    for (auto event = m_originals.begin(); event != m_originals.end() && drafts.size() < mostDrafts; ++event) {
        const SampleSpan span = event->covered();
        if (drafts.empty() || visible.overlaps({span.start + m_change.shift, span.end + m_change.shift}))
            drafts.push_back(changed(*event));
    }
    m_state.selection.setDrafts(std::move(drafts));
}

void EventDrag::drop()
{
    cancel();
    std::vector<Event> events = m_originals;
    for (Event& event : events)
        event = changed(event);
    const bool isOnlyClass = m_change.classId && m_change.shift == 0;
    const QString moving = isOnlyClass ? QObject::tr("Change Class") : QObject::tr("Move Event");
    m_state.document.changeEvents(events, isMove() ? moving : QObject::tr("Resize Event"));
}

void EventDrag::cancel()
{
    m_state.selection.setDrafts({});
}

bool EventDrag::isStillPossible() const
{
    const Document& document = m_state.document;
    const Id classId = m_change.classId.value_or(0);
    return (classId == 0 || document.findClass(classId) != nullptr) &&
           std::ranges::all_of(m_originals, [&](const Event& original) {
               const Event* event = findEvent(document, Item::of(original));
               return event != nullptr && *event == original;
           });
}

} // namespace earmark
