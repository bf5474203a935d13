#pragma once

#include "plots/figure.h"

#include <QFont>
#include <QSize>

namespace earmark {

int columnCount(const Figure& figure);

/// The room that a row of panels needs for its titles, and for its plots, where a panel is that wide.
struct RowHeights {
    int title = 0;
    int plot = 0;
    int wantedPlot = 0; ///< For pleasing proportions
};
std::vector<RowHeights> leastRowHeights(const Figure& figure, const QFont& font, int panelWidth);

QFont titleFont(const QFont& font);

/// The width that a title or an explanation may take in a panel.
int textWidthIn(int panelWidth, const QFont& font);

/// In pixels, so that no names crowd each other. It is at least that wide.
QSize leastFigureSize(const Figure& figure, const QFont& font, int width);

/// In points: as wide as a paper's page unless a single plot would be stretched, and in pleasing proportions.
QSize figurePageSize(const Figure& figure, const QFont& font);

} // namespace earmark
