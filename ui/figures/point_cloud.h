#pragma once

#include "figures/figure_style.h"
#include "figures/point_index.h"

#include <qcustomplot.h>

#include <span>

namespace earmark {

/// All the dots of one panel. On screen it stamps them into an image, because QCustomPlot's own scatter paints each
/// dot as a path. It belongs to the area, and reads the panel and the highlighted points whenever it draws.
class PointCloud : public QCPLayerable {
public:
    PointCloud(QCPAxisRect& area, const Panel& panel, const FigureLooks& looks, FigureStyle style,
               std::span<const PointIndex> highlighted);

protected:
    QRect clipRect() const override { return m_area.rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override;

private:
    class Brush;

    bool isDotted(const Series& series) const;
    double dotRadius() const;
    void drawRole(Brush& brush, Series::Role role, double radius) const;
    void drawHighlighted(Brush& brush, double radius) const;

    const QCPAxisRect& m_area;
    const Panel& m_panel;
    FigureStyle m_style;
    std::vector<SeriesLook> m_looks;
    std::span<const PointIndex> m_highlighted;
};

} // namespace earmark
