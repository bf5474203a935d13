#pragma once

#include <QWheelEvent>

#include <cmath>

namespace earmark {

/// Along the axis that moved most. A touch pad gives fractions.
inline double notchesOf(const QWheelEvent& event)
{
    const QPoint angle = event.angleDelta();
    return (std::abs(angle.x()) > std::abs(angle.y()) ? angle.x() : angle.y()) /
           static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
}

inline double zoomFactorOf(const QWheelEvent& event)
{
    constexpr double zoomPerNotch = 1.4;
    return std::pow(zoomPerNotch, notchesOf(event));
}

} // namespace earmark
