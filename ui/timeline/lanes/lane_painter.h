#pragma once

#include "timeline/lanes/lane_layout.h"
#include "timeline/state/timeline_state.h"

class QPainter;
class QPalette;

namespace earmark {

/// Paints the lane and its header. It draws no more shapes than the lane has pixels across, however many items it
/// holds.
void paintLane(QPainter& painter, const QPalette& palette, const TimelineState& state, const LaneLayout& layout,
               const Lane& lane);

} // namespace earmark
