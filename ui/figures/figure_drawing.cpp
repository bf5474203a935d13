#include "figures/figure_drawing.h"

#include "figures/cell_grid.h"
#include "figures/figure_size.h"
#include "figures/figure_text.h"
#include "figures/panel_axes.h"
#include "figures/panel_geometry.h"
#include "figures/point_cloud.h"

namespace earmark {
namespace {

/// A curve and not a graph, which would sort the upright steps of a ROC curve at random.
void addLine(QCPAxisRect& area, const Panel& panel, const Series& series, const QPen& pen)
{
    auto* curve = new QCPCurve(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft));
    curve->setPen(pen);
    QVector<QCPCurveData> data;
    for (const FigurePoint& point : series.points) {
        const bool isGap = !std::isfinite(point.x + point.y) || (panel.hasLogY && point.y <= 0);
        data.append({static_cast<double>(data.size()), isGap ? qQNaN() : point.x, isGap ? qQNaN() : point.y});
    }
    curve->data()->set(data, true);
}

void addBars(QCPAxisRect& area, const Panel& panel, const Series& series, const QColor& colour)
{
    const Span<double> lane = barLane(panel, series);
    auto* bars = new QCPBars(area.axis(QCPAxis::atLeft), area.axis(QCPAxis::atBottom));
    bars->setWidth(lane.length());
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    bars->setBaseValue(panel.hasLogY ? bars->valueAxis()->range().lower : 0);
    auto* whiskers = new QCPErrorBars(bars->keyAxis(), bars->valueAxis());
    whiskers->setPen(bars->keyAxis()->basePen());
    whiskers->setWhiskerWidth(4);
    whiskers->setSymbolGap(0);
    whiskers->setDataPlottable(bars);

    // Whiskers go by position, and bars keep themselves sorted.
    std::vector<FigurePoint> points = series.points;
    std::erase_if(points, [](const FigurePoint& point) { return !std::isfinite(point.x + point.y); });
    std::ranges::stable_sort(points, {}, &FigurePoint::x);
    for (const FigurePoint& point : points) {
        bars->addData(point.x + std::midpoint(lane.start, lane.end), point.y);
        whiskers->addData(point.deviation > 0 ? point.deviation : qQNaN());
    }
}

QCPLayoutGrid* addGrid(QCPLayoutGrid& parent, int row, int column)
{
    auto* grid = new QCPLayoutGrid;
    parent.addElement(row, column, grid);
    grid->setRowSpacing(0);
    grid->setColumnSpacing(0);
    return grid;
}

class FigureDrawing {
public:
    FigureDrawing(QCustomPlot& plot, const Figure& figure, const FigureStyle& style)
        : m_plot(plot), m_style(style), m_looks(figure, style), m_line(QFontMetrics(style.font).height())
    {
    }

    void addText(QCPLayoutGrid& grid, int row, const QString& text, const QFont& font, int width, int height = 0) const
    {
        auto* block = new TextBlock(m_plot, text, font, m_style.ink);
        grid.addElement(row, 0, block);
        block->setAutoMargins(QCP::msNone);
        const int margin = (width - textWidthIn(width, m_style.font)) / 2 - 1;
        block->setMargins({margin, height > 0 ? m_line / 3 : 0, margin, 0});
        block->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
        block->setMinimumSize(1, std::max(1, height));
        block->setMaximumSize(QWIDGETSIZE_MAX, height > 0 ? height : QWIDGETSIZE_MAX);
    }

    QCPAxisRect* addPlot(QCPLayoutGrid& cell, const Panel& panel, QSize size, QCPMarginGroup& rowMargins,
                         std::span<const PointIndex> highlighted) const
    {
        QCPLayoutGrid* grid = addGrid(cell, 1, 0);
        auto* area = new QCPAxisRect(&m_plot);
        grid->addElement(0, 0, area);
        const bool isMatrix = panel.kind == Panel::Kind::Matrix;
        area->setMinimumMargins({m_line / 2, m_line / 2, isMatrix ? m_line : 3 * m_line / 2, m_line / 3});
        area->setMarginGroup(QCP::msTop | QCP::msBottom, &rowMargins);
        setUpAxes(*area, panel, size, m_style);
        if (isMatrix) {
            addColourBar(*grid, *new CellGrid(*area, panel, m_style), panel, size.height(), rowMargins);
        } else if (panel.kind == Panel::Kind::Bars) {
            for (const Series& series : panel.series)
                addBars(*area, panel, series, m_looks.of(series).colour);
        } else {
            if (panel.kind == Panel::Kind::Lines)
                addLines(*area, panel);
            new PointCloud(*area, panel, m_looks, m_style, highlighted);
        }
        return area;
    }

private:
    void addLines(QCPAxisRect& area, const Panel& panel) const
    {
        for (const auto role : {Series::Role::Faint, Series::Role::Plain, Series::Role::Wrong}) {
            for (const Series& series : panel.series) {
                if (series.role == role)
                    addLine(area, panel, series, m_looks.of(series).linePen(m_style));
            }
        }
    }

    void addColourBar(QCPLayoutGrid& grid, const CellGrid& cells, const Panel& panel, int height,
                      QCPMarginGroup& rowMargins) const
    {
        auto* bar = new QCPColorScale(&m_plot);
        grid.addElement(0, 1, bar);
        bar->setGradient(cells.gradient());
        bar->setDataRange(cells.valueRange());
        bar->setBarWidth(3 * m_line / 4);
        bar->setMinimumMargins({0, 0, m_line / 2, 0});
        bar->setMarginGroup(QCP::msTop | QCP::msBottom, &rowMargins);
        for (QCPAxis* side : bar->axis()->axisRect()->axes())
            side->setBasePen({m_style.ink, m_style.ruleWidth});
        if (cells.holdsCounts()) {
            const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
            wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
            bar->axis()->setTicker(wholeNumbers);
        }
        styleAxis(*bar->axis(), panel.cellLabel, height - 3 * m_line, m_style);
    }

    QCustomPlot& m_plot;
    const FigureStyle& m_style;
    FigureLooks m_looks;
    int m_line;
};

} // namespace

std::vector<QCPAxisRect*> drawFigure(QCustomPlot& plot, const Figure& figure, const FigureStyle& style, QSize size,
                                     std::span<const PointIndex> highlighted)
{
    plot.setAutoAddPlottableToLegend(false);
    plot.clearPlottables();
    qDeleteAll(plot.findChildren<QCPMarginGroup*>());
    plot.plotLayout()->clear();
    plot.plotLayout()->setRowSpacing(0);
    plot.setBackground(style.paper);
    if (figure.panels.empty())
        return {};

    const int columns = columnCount(figure);
    const int width = size.width() / columns;
    const std::vector<RowHeights> rows = leastRowHeights(figure, style.font, width);
    const int spare = size.height() - leastFigureSize(figure, style.font, size.width()).height();
    // Spare height goes to the rows that would like more.
    const auto wish = [](const RowHeights& row) { return 1 + row.wantedPlot - row.plot; };
    const int wishes = std::transform_reduce(rows.begin(), rows.end(), 0, std::plus(), wish);
    const FigureDrawing drawing(plot, figure, style);
    std::vector<QCPAxisRect*> areas;
    for (int row = 0; row < std::ssize(rows); ++row) {
        const QSize plotSize(width, rows[row].plot + std::max(0, spare) * wish(rows[row]) / wishes);
        QCPLayoutGrid* rowGrid = addGrid(*plot.plotLayout(), row, 0);
        plot.plotLayout()->setRowStretchFactor(row, rows[row].title + plotSize.height());
        auto* margins = new QCPMarginGroup(&plot);
        for (int column = 0; column < columns; ++column) {
            QCPLayoutGrid* cell = addGrid(*rowGrid, 0, column);
            const int index = row * columns + column;
            if (index >= std::ssize(figure.panels)) {
                drawing.addText(*cell, 0, {}, style.font, width);
                continue;
            }
            const Panel& panel = figure.panels[index];
            drawing.addText(*cell, 0, panel.title, titleFont(style.font), width, rows[row].title);
            if (panel.explanation.isEmpty()) {
                const auto own = std::ranges::equal_range(highlighted, index, {}, &PointIndex::panel);
                areas.push_back(drawing.addPlot(*cell, panel, plotSize, *margins, {own.begin(), own.end()}));
            } else {
                drawing.addText(*cell, 1, panel.explanation, style.font, width);
                areas.push_back(nullptr);
            }
        }
    }
    plot.plotLayout()->addElement(static_cast<int>(rows.size()), 0,
                                  new FigureLegend(plot, figure, style, size.width()));
    return areas;
}

} // namespace earmark
