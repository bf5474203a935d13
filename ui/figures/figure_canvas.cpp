#include "figures/figure_canvas.h"

#include "figures/figure_drawing.h"

namespace earmark {
namespace {

constexpr double zoomPerStep = 1.25;
constexpr double ringRadius = 7;

} // namespace

FigureCanvas::FigureCanvas()
{
    setFocusPolicy(Qt::StrongFocus);
    m_rebuildTimer.setSingleShot(true);
    connect(&m_rebuildTimer, &QTimer::timeout, this, &FigureCanvas::rebuild);
    build();
}

Figure FigureCanvas::shownFigure() const
{
    Figure shown = m_figure;
    for (const auto& [index, zoom] : m_zooms) {
        // A matrix would be stretched over the new ranges.
        if (Panel& panel = shown.panels[index]; panel.kind != Panel::Kind::Matrix) {
            panel.xRange = {zoom.across.lower, zoom.across.upper};
            panel.yRange = {zoom.upright.lower, zoom.upright.upper};
        }
    }
    return shown;
}

void FigureCanvas::setFigure(Figure figure, bool keepsZoom)
{
    std::erase_if(m_zooms, [&](const auto& zoom) {
        return !keepsZoom || zoom.first >= std::ssize(figure.panels) || !isZoomable(figure.panels[zoom.first]) ||
               figure.panels[zoom.first].hasLogY != m_figure.panels[zoom.first].hasLogY;
    });
    if (!keepsZoom || figure.panels.size() != m_figure.panels.size())
        m_drag.reset();
    m_figure = std::move(figure);
    if (!keepsZoom)
        m_highlighted.clear();
    dropMissingPoints();
    rebuild();
    if (!keepsZoom || !holds(m_target.point))
        setTarget({});
    emit zoomChanged();
}

void FigureCanvas::movePoints(int panel, int series, std::vector<FigurePoint> points)
{
    std::vector<FigurePoint>& old = m_figure.panels.at(panel).series.at(series).points;
    const bool hasFewer = points.size() < old.size();
    old = std::move(points);
    m_rebuildTimer.start();
    if (hasFewer) {
        dropMissingPoints();
        rebuild();
        setTarget({});
    }
}

void FigureCanvas::setHighlighted(std::vector<PointIndex> points)
{
    m_highlighted = std::move(points);
    if (!std::ranges::is_sorted(m_highlighted))
        std::ranges::sort(m_highlighted);
    dropMissingPoints();
    rebuild();
}

void FigureCanvas::dropMissingPoints()
{
    std::erase_if(m_highlighted, [this](PointIndex point) { return !holds(point); });
}

bool FigureCanvas::holds(PointIndex point) const
{
    const auto isIn = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    return isIn(point.panel, m_figure.panels) && isIn(point.series, m_figure.panels[point.panel].series) &&
           isIn(point.index, m_figure.panels[point.panel].series[point.series].points);
}

std::optional<PanelGeometry> FigureCanvas::geometryOf(int panel) const
{
    if (panel < 0 || panel >= std::ssize(m_areas) || m_areas[panel] == nullptr)
        return {};
    return PanelGeometry(m_figure.panels[panel], *m_areas[panel]);
}

void FigureCanvas::build()
{
    m_rebuildTimer.stop();
    const FigureStyle style{palette().color(QPalette::Active, QPalette::Text),
                            palette().color(QPalette::Active, QPalette::Base), font()};
    m_areas = drawFigure(*this, m_figure, style, size(), m_highlighted);
    for (const auto& [panel, zoom] : m_zooms) {
        if (QCPAxisRect* area = m_areas[panel]) {
            area->axis(QCPAxis::atBottom)->setRange(zoom.across);
            area->axis(QCPAxis::atLeft)->setRange(zoom.upright);
        }
    }
}

void FigureCanvas::rebuild()
{
    build();
    replot(rpQueuedRefresh);
}

void FigureCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_rebuildTimer.start();
}

void FigureCanvas::resizeEvent(QResizeEvent* event)
{
    build();
    QCustomPlot::resizeEvent(event);
}

// The pointer's marks lie over the buffered plot, so that moving it draws no dot again.
void FigureCanvas::paintEvent(QPaintEvent* event)
{
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::Text);
    if (const auto geometry = geometryOf(m_target.panel())) {
        painter.setClipRect(m_areas[m_target.panel()]->rect() + (QMargins() + qCeil(ringRadius)));
        for (const QPen& pen : {QPen(palette().color(QPalette::Base), 3.5), QPen(ink, 1.5)}) {
            painter.setPen(pen);
            if (!holds(m_target.point))
                painter.drawRect(geometry->cellRect(m_target.cell.y(), m_target.cell.x()));
            else if (const QPointF at = geometry->pixelOf(m_target.point.series, m_target.point.index);
                     std::isfinite(at.x() + at.y()))
                painter.drawEllipse(at, ringRadius, ringRadius);
        }
        painter.setClipping(false);
    }
    if (m_drag && m_drag->isLasso && m_drag->hasMoved) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlphaF(0.15F);
        painter.setPen(ink);
        painter.setBrush(tint);
        painter.drawPolygon(m_drag->lasso, Qt::WindingFill);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

int FigureCanvas::panelAt(QPointF pixel) const
{
    const auto found = std::ranges::find_if(
        m_areas, [&](const QCPAxisRect* area) { return area != nullptr && area->rect().contains(pixel.toPoint()); });
    return found == m_areas.end() ? -1 : static_cast<int>(found - m_areas.begin());
}

FigureCanvas::Target FigureCanvas::targetAt(QPointF pixel) const
{
    const int panel = panelAt(pixel);
    const auto geometry = geometryOf(panel);
    if (!geometry)
        return {};
    if (const auto cell = geometry->cellAt(pixel))
        return {{}, panel, *cell};
    return {geometry->nearest(panel, pixel)};
}

void FigureCanvas::setTarget(const Target& target)
{
    const Target before = std::exchange(m_target, target);
    if (target == before)
        return;
    update();
    if (target.point != before.point)
        emit pointHovered(target.point);
    if (!target.point.isValid())
        emit cellHovered(target.cellPanel, target.cell.y(), target.cell.x());
}

void FigureCanvas::clickTarget()
{
    if (m_target.point.isValid())
        emit pointClicked(m_target.point);
    else if (m_target.cellPanel >= 0)
        emit cellClicked(m_target.cellPanel, m_target.cell.y(), m_target.cell.x());
    else
        select({});
}

void FigureCanvas::select(const std::vector<PointIndex>& points)
{
    if (!m_hasLasso || (points.empty() && m_highlighted.empty()))
        return;
    setHighlighted(points);
    emit lassoed(points);
}

void FigureCanvas::zoomTo(int panel, const QRectF& pixels)
{
    if (!geometryOf(panel) || !isZoomable(m_figure.panels[panel]))
        return;
    QCPAxis& across = *m_areas[panel]->axis(QCPAxis::atBottom);
    QCPAxis& upright = *m_areas[panel]->axis(QCPAxis::atLeft);
    const Zoom zoom{{across.pixelToCoord(pixels.left()), across.pixelToCoord(pixels.right())},
                    {upright.pixelToCoord(pixels.bottom()), upright.pixelToCoord(pixels.top())}};
    // Beyond this the ticks would all read the same.
    constexpr double finest = 1e-6;
    for (const QCPRange& range : {zoom.across, zoom.upright}) {
        if (!QCPRange::validRange(range) || range.size() < finest * std::abs(range.center()))
            return;
    }
    m_zooms[panel] = zoom;
    // The plot would otherwise jitter as wider and narrower tick labels pass by.
    m_areas[panel]->setMinimumMargins(m_areas[panel]->margins());
    across.setRange(zoom.across);
    upright.setRange(zoom.upright);
    replot(rpQueuedReplot);
    emit zoomChanged();
}

void FigureCanvas::zoomAbout(int panel, QPointF centre, double steps)
{
    const QRectF now = m_areas[panel]->rect();
    const double scale = std::pow(zoomPerStep, -steps);
    zoomTo(panel, {centre + (now.topLeft() - centre) * scale, now.size() * scale});
}

void FigureCanvas::resetZoom()
{
    m_zooms.clear();
    rebuild();
    emit zoomChanged();
}

} // namespace earmark
