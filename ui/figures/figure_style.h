#pragma once

#include "plots/figure.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QPen>

class QPainter;

namespace earmark {

struct FigureStyle {
    QColor ink;
    QColor paper;
    QFont font;
    double ruleWidth = 1; ///< Of axes, grids and whiskers. Lines and dots grow with it.

    bool isDark() const { return paper.lightness() < ink.lightness(); }
    QColor faintInk(double opacity) const;
};

/// No colours are distinct enough for every reader of a dozen series, so each six also get their own dashes and dots.
struct SeriesLook {
    QColor colour;
    int pattern = 0;
    Series::Role role = Series::Role::Plain;

    QPen linePen(const FigureStyle& style) const;
    bool isRound() const;

    /// With the painter's pen as the outline.
    void drawDot(QPainter& painter, QPointF centre, double radius) const;
};

/// Gives each name of a figure its look.
class FigureLooks {
public:
    FigureLooks(const Figure& figure, const FigureStyle& style);

    SeriesLook of(const Series& series) const;

private:
    FigureStyle m_style;
    QHash<QString, SeriesLook> m_looks;
};

} // namespace earmark
