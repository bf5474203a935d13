#pragma once

#include "timeline/lanes/lane_layout.h"
#include "timeline/state/timeline_state.h"

class QPainter;
class QPalette;

namespace earmark {

/// Paints the lane and its header. Items that would add less than a pixel are passed over, so a dense lane is quick.
void paintLane(QPainter& painter, const QPalette& palette, const TimelineState& state, const LaneLayout& layout,
               const Lane& lane);

} // namespace earmark
