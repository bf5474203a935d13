#include "timeline/state/drag_tracker.h"

#include <QLineF>

namespace earmark {
namespace {

constexpr int scrollMilliseconds = 30;
constexpr double fastestScrollPixels = 60;

} // namespace

DragTracker::DragTracker(Viewport& viewport) : m_viewport(viewport)
{
    connect(&m_scrollTimer, &QTimer::timeout, this, &DragTracker::scrollTowardsPointer);
    connect(&viewport, &Viewport::changed, this, [this] { move(m_position); });
}

void DragTracker::press(std::unique_ptr<Gesture> gesture, QPointF position)
{
    cancel();
    m_gesture = std::move(gesture);
    m_pressedAt = m_position = position;
    m_isDragging = false;
    emit activeChanged();
}

void DragTracker::move(QPointF position)
{
    if (!m_gesture)
        return;
    m_position = position;
    if (!m_isDragging && QLineF(m_pressedAt, position).length() >= slackPixels) {
        m_isDragging = true;
        if (m_gesture->scrolls())
            m_scrollTimer.start(scrollMilliseconds);
    }
    if (m_isDragging)
        m_gesture->drag(position);
}

void DragTracker::release(QPointF position)
{
    move(position);
    if (const auto gesture = takeGesture()) {
        if (m_isDragging)
            gesture->drop();
        else
            gesture->click();
    }
}

void DragTracker::cancel()
{
    if (const auto gesture = takeGesture())
        gesture->cancel();
}

void DragTracker::cancelIfImpossible()
{
    if (m_gesture && !m_gesture->isStillPossible())
        cancel();
}

std::unique_ptr<Gesture> DragTracker::takeGesture()
{
    auto gesture = std::move(m_gesture);
    m_scrollTimer.stop();
    if (gesture)
        emit activeChanged();
    return gesture;
}

void DragTracker::scrollTowardsPointer()
{
    const double beyond = m_position.x() - std::clamp<double>(m_position.x(), Viewport::left, m_viewport.right());
    if (beyond != 0)
        m_viewport.scrollByPixels(std::clamp(beyond, -fastestScrollPixels, fastestScrollPixels));
}

} // namespace earmark
