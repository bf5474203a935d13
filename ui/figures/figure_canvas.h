#pragma once

#include "figures/panel_geometry.h"

#include <map>

namespace earmark {

/// The plot inside a FigureView, which describes its methods and signals.
class FigureCanvas : public QCustomPlot {
    Q_OBJECT

public:
    FigureCanvas();

    const Figure& figure() const { return m_figure; }

    /// With the ranges that it is zoomed to.
    Figure shownFigure() const;

    void setFigure(Figure figure, bool keepsZoom);
    void movePoints(int panel, int series, std::vector<FigurePoint> points);
    void setHighlighted(std::vector<PointIndex> points);
    const std::vector<PointIndex>& highlighted() const { return m_highlighted; }
    void setLassoEnabled(bool isEnabled) { m_hasLasso = isEnabled; }
    bool hasLasso() const { return m_hasLasso; }
    bool isZoomed() const { return !m_zooms.empty(); }
    void resetZoom();

    /// Not set for a panel that is not there, or is an explanation.
    std::optional<PanelGeometry> geometryOf(int panel) const;
    bool holds(PointIndex point) const;

    QSize minimumSizeHint() const override { return {}; }

signals:
    void pointHovered(earmark::PointIndex point);
    void pointClicked(earmark::PointIndex point);
    void cellHovered(int panel, int row, int column);
    void cellClicked(int panel, int row, int column);
    void lassoed(const std::vector<earmark::PointIndex>& points);
    void zoomChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    // In figure_input.cpp
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the pointer or the keys point at: a point, a cell or nothing.
    struct Target {
        PointIndex point;
        int cellPanel = -1;
        QPoint cell;

        int panel() const { return std::max(point.panel, cellPanel); }
        bool operator==(const Target&) const = default;
    };

    struct Drag {
        int panel = -1;
        QPointF start;
        QPointF last;
        bool hasMoved = false;
        bool isLasso = false;
        QPolygonF lasso;
    };

    struct Zoom {
        QCPRange across;
        QCPRange upright;
    };

    void build();
    void rebuild();
    void dropMissingPoints();
    int panelAt(QPointF pixel) const;
    Target targetAt(QPointF pixel) const;
    void setTarget(const Target& target);
    void clickTarget();
    void select(const std::vector<PointIndex>& points);

    /// Shows what now lies in those pixels.
    void zoomTo(int panel, const QRectF& pixels);
    void zoomAbout(int panel, QPointF centre, double steps);

    // In figure_input.cpp
    bool canLasso(int panel) const;
    int keyedPanel() const;
    void stepPanel(int step);
    void stepTarget(QPoint step);

    Figure m_figure;
    std::vector<PointIndex> m_highlighted;
    std::vector<QCPAxisRect*> m_areas;
    std::map<int, Zoom> m_zooms;
    QTimer m_rebuildTimer;
    Target m_target;
    std::optional<Drag> m_drag;
    bool m_hasLasso = false;
};

} // namespace earmark
