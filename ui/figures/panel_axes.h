#pragma once

#include "figures/figure_style.h"

#include <QSize>

class QCPAxis;
class QCPAxisRect;

namespace earmark {

/// The label is wrapped to that length.
void styleAxis(QCPAxis& axis, const QString& label, int length, const FigureStyle& style);

/// Gives the area's axes their labels, ticks and ranges, for a panel of that size.
void setUpAxes(QCPAxisRect& area, const Panel& panel, QSize size, const FigureStyle& style);

} // namespace earmark
