#include "timeline/widgets/range_gesture.h"

#include <cmath>

namespace earmark {

RangeGesture::RangeGesture(TimelineState& state, double x, bool extends)
    : m_state(state),
      m_before(state.selection.content()),
      m_pressed(state.viewport.sampleAt(x)),
      m_anchor(m_pressed),
      m_extends(extends)
{
    if (extends || isOnEdge(state, x)) {
        const SampleSpan extent = state.selection.extent();
        m_anchor = m_pressed - extent.start < extent.end - m_pressed ? extent.end : extent.start;
    }
}

bool RangeGesture::isOnEdge(const TimelineState& state, double x)
{
    const auto isNear = [&](std::int64_t edge) {
        return std::abs(state.viewport.xOf(edge) - x) <= DragTracker::slackPixels;
    };
    const auto range = state.selection.range();
    return range && (isNear(range->start) || isNear(range->end));
}

void RangeGesture::click()
{
    m_state.selection.setRange(spanBetween(m_extends ? m_anchor : m_pressed, m_pressed));
}

void RangeGesture::drag(QPointF position)
{
    m_state.selection.setRange(spanBetween(m_anchor, m_state.viewport.sampleAt(position.x())));
}

void RangeGesture::cancel()
{
    m_state.selection.restore(m_before);
}

} // namespace earmark
