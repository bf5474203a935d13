#include "timeline/lanes/lane_gestures.h"

#include "timeline/widgets/range_gesture.h"

#include <cmath>

namespace earmark {
namespace {

using Part = LaneHit::Part;

/// Shows its result as the selection's draft, and touches the document only when it is dropped.
class DraftGesture : public Gesture {
public:
    DraftGesture(TimelineState& state, const LaneLayout& layout) : m_state(state), m_layout(layout) {}

    void drop() override
    {
        const auto draft = m_state.selection.draft();
        cancel();
        if (draft && hasLane(draft->classId))
            commit(*draft);
    }

    void cancel() override { m_state.selection.setDraft({}); }

protected:
    virtual void commit(const Item& draft) = 0;

    TimelineState& state() const { return m_state; }
    const LaneLayout& layout() const { return m_layout; }
    bool hasLane(Id classId) const { return classId == 0 || m_state.document.findClass(classId) != nullptr; }

private:
    TimelineState& m_state;
    const LaneLayout& m_layout;
};

class DrawGesture : public DraftGesture {
public:
    DrawGesture(TimelineState& state, const LaneLayout& layout, const LaneHit& hit, double x)
        : DraftGesture(state, layout),
          m_classId(hit.lane->classId),
          m_anchor(state.viewport.sampleAt(x)),
          m_startsOnProposal(hit.item != nullptr)
    {
    }

    void click() override
    {
        if (!m_startsOnProposal)
            state().selection.setCursor(m_anchor);
    }

    void drag(QPointF position) override
    {
        const SampleSpan span = spanBetween(m_anchor, state().viewport.sampleAt(position.x()));
        state().selection.setDraft(span.isEmpty() ? std::nullopt : std::optional(Item{span, m_classId}));
    }

    bool isStillPossible() const override { return hasLane(m_classId); }

protected:
    void commit(const Item& draft) override { state().drawEvent(draft.classId, draft.span); }

private:
    Id m_classId;
    std::int64_t m_anchor;
    bool m_startsOnProposal;
};

/// Moves or resizes an event by as much as the pointer moves, so that nothing jumps to the pointer.
class ChangeGesture : public DraftGesture {
public:
    ChangeGesture(TimelineState& state, const LaneLayout& layout, const LaneHit& hit, double x)
        : DraftGesture(state, layout), m_original(hit.item->item), m_part(hit.part), m_grabbed(state.viewport.timeAt(x))
    {
    }

    void drag(QPointF position) override
    {
        const std::int64_t shift = std::llround(state().viewport.timeAt(position.x()) - m_grabbed);
        state().selection.setDraft(m_part == Part::Body ? moved(shift, position.y()) : resized(shift));
    }

    bool isStillPossible() const override
    {
        const Event* event = findEvent(state().document, m_original.eventId);
        return event != nullptr && Item::of(*event) == m_original;
    }

protected:
    void commit(const Item& draft) override
    {
        const Event* current = findEvent(state().document, draft.eventId);
        if (current == nullptr)
            return;
        Event changed = *current;
        changed.span = draft.span;
        changed.classId = draft.classId;
        const QString moving = draft.span == m_original.span ? QObject::tr("Change Class") : QObject::tr("Move Event");
        state().document.changeEvents({changed}, m_part == Part::Body ? moving : QObject::tr("Resize Event"));
    }

private:
    Item moved(std::int64_t shift, double y) const
    {
        const Viewport& viewport = state().viewport;
        const SampleSpan span = m_original.span;
        const Id classId = layout().laneNear(y)->classId;
        // A hand that drags straight to another lane wavers, and does not mean to change the time.
        const double pixels = std::abs(static_cast<double>(shift)) / viewport.samplesPerPixel();
        if (classId != m_original.classId && pixels < 2 * DragTracker::slackPixels)
            shift = 0;
        shift = std::max(-span.start, std::min(shift, viewport.recordingLength() - span.end));
        return {{span.start + shift, span.end + shift}, classId, m_original.eventId};
    }

    Item resized(std::int64_t shift) const
    {
        Item item = m_original;
        SampleSpan& span = item.span;
        if (m_part == Part::StartEdge)
            span.start = std::clamp<std::int64_t>(span.start + shift, 0, span.end - 1);
        else
            span.end = std::max(span.start + 1, std::min(span.end + shift, state().viewport.recordingLength()));
        return item;
    }

    Item m_original;
    Part m_part;
    double m_grabbed;
};

} // namespace

std::unique_ptr<Gesture> pressInLanes(TimelineState& state, const LaneLayout& layout, QPointF position,
                                      Qt::KeyboardModifiers modifiers)
{
    const LaneHit hit = layout.hitTest(position);
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    if (position.x() >= Viewport::left && (hit.lane == nullptr || extends))
        return std::make_unique<RangeGesture>(state, position.x(), extends);
    if (hit.lane == nullptr)
        return nullptr;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (hit.item != nullptr)
            state.selection.toggle(hit.item->item);
        return nullptr;
    }

    state.selection.setCurrentClass(hit.lane->classId);
    if (hit.part == Part::Header)
        return nullptr;
    if (hit.item != nullptr)
        state.selection.select(hit.item->item);
    if (hit.item != nullptr && hit.item->item.isEvent())
        return std::make_unique<ChangeGesture>(state, layout, hit, position.x());
    return std::make_unique<DrawGesture>(state, layout, hit, position.x());
}

Qt::CursorShape cursorFor(const LaneHit& hit)
{
    switch (hit.part) {
    case Part::Header:
        return Qt::PointingHandCursor;
    case Part::Body:
        return hit.item->item.isEvent() ? Qt::SizeAllCursor : Qt::PointingHandCursor;
    case Part::StartEdge:
    case Part::EndEdge:
        return Qt::SizeHorCursor;
    case Part::Space:
        break;
    }
    return hit.lane != nullptr ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace earmark
