#pragma once

#include "figures/figure_style.h"
#include "figures/point_index.h"

#include <span>

class QCPAxisRect;
class QCustomPlot;

namespace earmark {

/// Replaces all that the plot shows, laid out for that size. Returns each panel's area, or null for an explanation.
/// The plot goes on reading the figure and the highlighted points, which are valid and in order.
std::vector<QCPAxisRect*> drawFigure(QCustomPlot& plot, const Figure& figure, const FigureStyle& style, QSize size,
                                     std::span<const PointIndex> highlighted = {});

} // namespace earmark
