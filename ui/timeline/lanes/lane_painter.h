#pragma once

#include "timeline/lanes/lane_layout.h"
#include "timeline/state/timeline_state.h"

class QPainter;
class QPalette;
class QWidget;

namespace earmark {

/// Paints the lane and its header. Where items crowd, they are merged into columns of pixels, so any lane is quick.
void paintLane(QPainter& painter, const QPalette& palette, const TimelineState& state, const LaneLayout& layout,
               const Lane& lane);

/// Shows in a track that the arrow keys act on it.
void paintFocusMark(QPainter& painter, const QWidget& track);

} // namespace earmark
