#pragma once

#include "timeline/lanes/lane_layout.h"
#include "timeline/state/timeline_state.h"

namespace earmark {

/// Does what a press in the lanes does at once, such as selecting, and returns the rest; null if there is no more.
std::unique_ptr<Gesture> pressInLanes(TimelineState& state, LaneLayout& layout, QPointF position,
                                      Qt::KeyboardModifiers modifiers);

Qt::CursorShape cursorFor(const LaneHit& hit);

} // namespace earmark
