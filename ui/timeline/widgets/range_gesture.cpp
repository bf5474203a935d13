#include "timeline/widgets/range_gesture.h"

#include "timeline/commands/labelling_state.h"

#include <cmath>

namespace earmark {

RangeGesture::RangeGesture(TimelineState& state, double x)
    : m_state(state), m_before(state.selection.content()), m_pressed(state.viewport.sampleAt(x)), m_anchor(m_pressed)
{
}

RangeGesture::RangeGesture(TimelineState& state, double x, bool extends) : RangeGesture(state, x)
{
    m_extends = extends;
    if (extends || isOnEdge(state, x)) {
        m_isNew = false;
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
    m_state.selection.setRange(spanBetween(m_extends ? m_anchor : m_pressed, m_pressed), m_before.band);
}

void RangeGesture::drag(QPointF position)
{
    m_state.selection.setRange(spanBetween(m_anchor, m_state.viewport.sampleAt(position.x())), bandAt(position));
}

std::optional<FrequencyBand> RangeGesture::bandAt(QPointF /*position*/) const
{
    return m_isNew ? std::nullopt : m_before.band;
}

void RangeGesture::drop()
{
    const Selection& selection = m_state.selection;
    if (m_isNew && LabellingState::of(m_state).isSticky() && selection.range() && selection.currentClass() != 0)
        m_state.drawEvent(selection.currentClass(), *selection.range(), selection.band());
}

void RangeGesture::cancel()
{
    m_state.selection.restore(m_before);
}

} // namespace earmark
