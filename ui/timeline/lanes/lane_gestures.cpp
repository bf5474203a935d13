#include "timeline/lanes/lane_gestures.h"

#include "timeline/lanes/event_drag.h"
#include "timeline/lanes/thresholds.h"
#include "timeline/widgets/range_gesture.h"

#include <cmath>

namespace earmark {
namespace {

using Part = LaneHit::Part;

/// Shows the new event as a draft, and touches the document only when it is dropped.
class DrawGesture : public Gesture {
public:
    DrawGesture(TimelineState& state, const LaneHit& hit, double x)
        : m_state(state),
          m_classId(hit.lane->classId),
          m_anchor(state.viewport.sampleAt(x)),
          m_startsOnProposal(hit.item != nullptr)
    {
    }

    void click() override
    {
        if (!m_startsOnProposal)
            m_state.selection.setCursor(m_anchor);
    }

    void drag(QPointF position) override
    {
        const Event draft{.classId = m_classId, .span = spanBetween(m_anchor, m_state.viewport.sampleAt(position.x()))};
        m_state.selection.setDrafts(draft.span.isEmpty() ? std::vector<Event>() : std::vector{draft});
    }

    void drop() override
    {
        const auto draft = m_state.selection.draft();
        cancel();
        if (draft)
            m_state.drawEvent(m_classId, draft->span);
    }

    void cancel() override { m_state.selection.setDrafts({}); }
    bool isStillPossible() const override { return m_classId == 0 || m_state.document.findClass(m_classId) != nullptr; }

private:
    TimelineState& m_state;
    Id m_classId;
    std::int64_t m_anchor;
    bool m_startsOnProposal;
};

/// Events that are moved into another lane take its class.
class LaneDrag : public EventDrag {
public:
    LaneDrag(TimelineState& state, const LaneLayout& layout, const LaneHit& hit, double x)
        : EventDrag(state, *findEvent(state.document, hit.item->item), hit.ends, Ends::None, x), m_layout(layout)
    {
    }

protected:
    void followHeight(Change& change, double y) const override
    {
        const Lane* lane = m_layout.laneNear(y);
        if (isMove() && lane != nullptr && lane->classId != grabbed().classId) {
            change.classId = lane->classId;
            ignoreWavering(change);
        }
    }

private:
    const LaneLayout& m_layout;
};

/// The line moves more slowly than the pointer, because a lane is too low to set it finely in.
class ThresholdDrag : public Gesture {
public:
    ThresholdDrag(TimelineState& state, LaneLayout& layout, Id classId, QPointF position)
        : m_state(state),
          m_layout(layout),
          m_classId(classId),
          m_pressed(position),
          m_original(*thresholdOf(state.document, classId))
    {
    }

    void click() override
    {
        if (m_pressed.x() >= Viewport::left)
            m_state.selection.setCursor(m_state.viewport.sampleAt(m_pressed.x()));
    }

    void drag(QPointF position) override
    {
        const double value =
            std::clamp(m_original + std::round(m_pressed.y() - position.y()) * perPixel, perPixel, 1.0);
        m_layout.setDraggedThreshold(DraggedThreshold{m_classId, value, position.x()});
    }

    void drop() override
    {
        const double value = m_layout.draggedThreshold()->value;
        cancel();
        if (value != m_original)
            m_state.document.setThreshold(m_classId, value);
    }

    void cancel() override { m_layout.setDraggedThreshold({}); }
    bool isStillPossible() const override { return thresholdOf(m_state.document, m_classId).has_value(); }
    bool scrolls() const override { return false; }

private:
    static constexpr double perPixel = 0.01;

    TimelineState& m_state;
    LaneLayout& m_layout;
    Id m_classId;
    QPointF m_pressed;
    double m_original;
};

} // namespace

std::unique_ptr<Gesture> pressInLanes(TimelineState& state, LaneLayout& layout, QPointF position,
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
    if (hit.part == Part::Threshold)
        return std::make_unique<ThresholdDrag>(state, layout, hit.lane->classId, position);
    if (hit.item != nullptr && hit.item->item.isEvent())
        return std::make_unique<LaneDrag>(state, layout, hit, position.x());
    if (hit.item != nullptr)
        state.selection.select(hit.item->item);
    return std::make_unique<DrawGesture>(state, hit, position.x());
}

Qt::CursorShape cursorFor(const LaneHit& hit)
{
    switch (hit.part) {
    case Part::Header:
        return Qt::PointingHandCursor;
    case Part::Item:
        if (hit.ends != Ends::Both)
            return Qt::SizeHorCursor;
        return hit.item->item.isEvent() ? Qt::SizeAllCursor : Qt::PointingHandCursor;
    case Part::Threshold:
        return Qt::SplitVCursor;
    case Part::Space:
        break;
    }
    return hit.lane != nullptr ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace earmark
