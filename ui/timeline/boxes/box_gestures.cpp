#include "timeline/boxes/box_gestures.h"

#include "timeline/lanes/event_drag.h"
#include "timeline/widgets/range_gesture.h"

#include <cmath>

namespace earmark {
namespace {

/// Selects time and a band, or only time while the drag is nearly level. A click on a box selects it.
class RectangleGesture : public RangeGesture {
public:
    RectangleGesture(TimelineState& state, int height, QPointF position, const Event* under)
        : RangeGesture(state, position.x()),
          m_height(height),
          m_pressed(position),
          m_hertz(state.frequencies.hertzAt(position.y() / height)),
          m_under(under != nullptr ? std::optional(Item::of(*under)) : std::nullopt)
    {
    }

    void click() override
    {
        if (!m_under) {
            RangeGesture::click();
            return;
        }
        state().selection.restore({.items = {*m_under}});
        state().selection.setCurrentClass(m_under->classId);
        emit state().laneWanted(m_under->classId);
    }

protected:
    std::optional<FrequencyBand> bandAt(QPointF position) const override
    {
        // A long drag strays further than a short one.
        const double tolerance = std::clamp(0.08 * std::abs(position.x() - m_pressed.x()), 6.0, 20.0);
        if (std::abs(position.y() - m_pressed.y()) <= tolerance)
            return {};
        const double hertz = state().frequencies.hertzAt(std::clamp(position.y() / m_height, 0.0, 1.0));
        return FrequencyBand{std::min(hertz, m_hertz), std::max(hertz, m_hertz)};
    }

private:
    int m_height;
    QPointF m_pressed;
    double m_hertz;
    std::optional<Item> m_under;
};

class BoxDrag : public EventDrag {
public:
    BoxDrag(TimelineState& state, int height, QPointF position, const BoxHit& hit)
        : EventDrag(state, *hit.event, hit.time, hit.band, position.x()), m_height(height), m_pressedY(position.y())
    {
    }

protected:
    void followHeight(Change& change, double y) const override
    {
        if (isMove() && std::abs(y - m_pressedY) < DragTracker::slackPixels)
            return;
        change.bandShift = (y - m_pressedY) / m_height;
        if (isMove())
            ignoreWavering(change);
    }

private:
    int m_height;
    double m_pressedY;
};

/// A rectangle's edges reach only as high as its band, so that another one can start above or below it.
bool isOnEdgeOfRange(const TimelineState& state, int height, QPointF position)
{
    const auto band = state.selection.content().band;
    return RangeGesture::isOnEdge(state, position.x()) &&
           (!band || band->contains(state.frequencies.hertzAt(position.y() / height)));
}

} // namespace

std::unique_ptr<Gesture> pressOnBoxes(TimelineState& state, const BoxLayout& layout, int height, QPointF position,
                                      Qt::KeyboardModifiers modifiers)
{
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    if (extends || isOnEdgeOfRange(state, height, position))
        return std::make_unique<RangeGesture>(state, position.x(), extends);
    const BoxHit hit = layout.hitTest(position, height);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (hit.event != nullptr)
            state.selection.toggle(Item::of(*hit.event));
        return nullptr;
    }
    if (hit.isSelected)
        return std::make_unique<BoxDrag>(state, height, position, hit);
    return std::make_unique<RectangleGesture>(state, height, position, hit.event);
}

Qt::CursorShape cursorOnBoxes(const TimelineState& state, const BoxLayout& layout, int height, QPointF position)
{
    if (isOnEdgeOfRange(state, height, position))
        return Qt::SizeHorCursor;
    const BoxHit hit = layout.hitTest(position, height);
    if (!hit.isSelected)
        return Qt::CrossCursor;
    if (hit.time == Ends::Both)
        return Qt::SizeAllCursor;
    if (hit.time == Ends::None || hit.band == Ends::None)
        return hit.time == Ends::None ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return hit.time == hit.band ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
}

} // namespace earmark
