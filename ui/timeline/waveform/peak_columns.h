#pragma once

#include "timeline/waveform/peak_pyramid.h"

#include <QColor>
#include <QRect>

class QPainter;

namespace earmark {

/// Draws a line from the lowest to the highest sample in each column of the screen's pixels. peakAt gives them for a
/// span of the window, with -1 and 1 for the edges of the area.
void paintPeakColumns(QPainter& painter, const QRect& area, const QColor& colour, Span<double> window,
                      const std::function<Peak(SampleSpan)>& peakAt);

} // namespace earmark
