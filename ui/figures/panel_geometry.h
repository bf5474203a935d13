#pragma once

#include "figures/point_index.h"
#include "plots/figure.h"

#include <qcustomplot.h>

namespace earmark {

/// Where a panel's points and cells lie, for the present size and zoom. It holds no longer than those do.
class PanelGeometry {
public:
    PanelGeometry(const Panel& panel, const QCPAxisRect& area);

    /// Not finite for a point that cannot be drawn. Fast enough for every point in every frame.
    QPointF pixelOf(const FigurePoint& point) const
    {
        return {m_origin.x() + m_scale.x() * point.x,
                m_origin.y() + m_scale.y() * (m_isLog ? std::log(point.y) : point.y)};
    }

    /// For a bar, its end.
    QPointF pixelOf(int series, int index) const;

    bool isInside(QPointF pixel) const
    {
        return pixel.x() >= m_rect.left() && pixel.x() < m_rect.right() && pixel.y() >= m_rect.top() &&
               pixel.y() < m_rect.bottom();
    }

    QRectF cellRect(int row, int column) const;

    /// The column as x, and the row as y.
    std::optional<QPoint> cellAt(QPointF pixel) const;

    // These take time in proportion to the points. Faint lines, which only guide the eye, are passed over.
    PointIndex nearest(int panelIndex, QPointF pixel) const;
    std::vector<PointIndex> enclosed(int panelIndex, const QPolygonF& lasso) const;

private:
    double squaredDistance(int series, int index, QPointF pixel) const;

    const Panel& m_panel;
    const QCPAxisRect& m_area;
    QRectF m_rect;
    bool m_isLog;
    QPointF m_origin;
    QPointF m_scale;
};

/// Where the bars of a series lie within their category, whose own width is 1.
Span<double> barLane(const Panel& panel, const Series& series);

QRectF matrixExtent(const Panel& panel);

/// Named rows and columns would be lost by zooming.
bool isZoomable(const Panel& panel);

} // namespace earmark
