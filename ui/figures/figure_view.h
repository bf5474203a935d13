#pragma once

#include "figures/point_index.h"
#include "plots/figure.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace earmark {

class FigureCanvas;

/// Shows a figure in the colours of the window's theme, above a line that reads out the point under the pointer and
/// offers Export. It scrolls if the figure needs more room. The wheel zooms, and dragging pans.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    const Figure& figure() const;

    /// Resets the zoom and the highlight.
    void setFigure(Figure figure);

    /// Keeps the zoom, as when a marker has moved.
    void updateFigure(Figure figure);

    /// For a live scatter. The axes follow unless they are zoomed, and calls in a row cost one drawing.
    void movePoints(int panel, int series, std::vector<FigurePoint> points);

    /// Dragging in a scatter then draws a lasso, and dragging with Shift or another button pans.
    void setLassoEnabled(bool isEnabled);

    /// Of scatters, whose other points fade. The lasso sets it too.
    void setHighlighted(std::vector<PointIndex> points);
    const std::vector<PointIndex>& highlighted() const;

    /// The file name that Export suggests, without an ending.
    void setExportName(const QString& name) { m_exportName = name; }

    /// What takes the mouse and the keys. These positions are in its coordinates.
    QWidget* canvas() const;
    QPoint positionOf(PointIndex point) const;
    QPoint positionOfCell(int panel, int row, int column) const;

signals:
    /// The nearest point, vertex or bar. It is not valid when the pointer has left them all.
    void pointHovered(earmark::PointIndex point);
    void pointClicked(earmark::PointIndex point);
    void cellClicked(int panel, int row, int column);

    /// All in one panel, in order. Empty after Escape or a click on nothing.
    void lassoed(const std::vector<earmark::PointIndex>& points);

private:
    void exportFigure();
    void followFigure();
    void showReadout(const QString& text);

    FigureCanvas* m_canvas;
    QScrollArea* m_scroll;
    QLabel* m_readout;
    QPushButton* m_resetZoom;
    QPushButton* m_export;
    QString m_exportName = "figure";
};

} // namespace earmark
