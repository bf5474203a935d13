#pragma once

#include "plots/figure.h"

#include <QColor>
#include <QFont>

class QCustomPlot;

namespace earmark {

struct FigureStyle {
    QColor ink;
    QColor paper;
    QFont font;
    double ruleWidth = 1; ///< Of axes, grids and whiskers
};

/// Replaces all that the plot shows.
void drawFigure(QCustomPlot& plot, const Figure& figure, const FigureStyle& style);

/// In pixels, so that the names of many bars or lines do not crowd each other.
int leastFigureHeight(const Figure& figure, const QFont& font);

} // namespace earmark
