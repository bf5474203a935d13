#pragma once

#include "timeline/state/timeline_state.h"

namespace earmark {

/// A click sets the cursor and a drag selects time. Either one can move the nearer end of the selection instead.
/// In sticky mode, a drag that selects a new range also labels it.
class RangeGesture : public Gesture {
public:
    RangeGesture(TimelineState& state, double x, bool extends);

    /// Where a drag moves an end of the selected range.
    static bool isOnEdge(const TimelineState& state, double x);

    void click() override;
    void drag(QPointF position) override;
    void drop() override;
    void cancel() override;

protected:
    /// Starts a new range, whatever is selected.
    RangeGesture(TimelineState& state, double x);

    TimelineState& state() const { return m_state; }
    virtual std::optional<FrequencyBand> bandAt(QPointF position) const;

private:
    TimelineState& m_state;
    Selection::Content m_before;
    std::int64_t m_pressed;
    std::int64_t m_anchor;
    bool m_extends = false;
    bool m_isNew = true;
};

inline SampleSpan spanBetween(std::int64_t one, std::int64_t other)
{
    return {std::min(one, other), std::max(one, other)};
}

} // namespace earmark
