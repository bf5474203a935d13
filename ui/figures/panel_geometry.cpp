#include "figures/panel_geometry.h"

namespace earmark {
namespace {

constexpr double barGroupWidth = 0.76;
constexpr double dotReach = 12;
constexpr double lineReach = 20;

double squaredLength(QPointF vector)
{
    return QPointF::dotProduct(vector, vector);
}

} // namespace

Span<double> barLane(const Panel& panel, const Series& series)
{
    QStringList names;
    for (const Series& other : panel.series)
        names.append(other.name);
    names.removeDuplicates();
    const double width = barGroupWidth / static_cast<double>(names.size());
    const double start = static_cast<double>(names.indexOf(series.name)) * width - barGroupWidth / 2;
    return {start, start + width};
}

QRectF matrixExtent(const Panel& panel)
{
    const Span<double> x = matrixXSpan(panel);
    const Span<double> y = matrixYSpan(panel);
    return {x.start, y.start, x.length(), y.length()};
}

bool isZoomable(const Panel& panel)
{
    return panel.kind != Panel::Kind::Bars && panel.categories.isEmpty() && panel.columnNames.isEmpty();
}

PanelGeometry::PanelGeometry(const Panel& panel, const QCPAxisRect& area)
    : m_panel(panel),
      m_area(area),
      m_rect(area.rect()),
      m_isLog(area.axis(QCPAxis::atLeft)->scaleType() == QCPAxis::stLogarithmic)
{
    const auto fit = [](const QCPAxis& axis, bool isLog) {
        const QCPRange range = axis.range();
        const double lower = isLog ? std::log(range.lower) : range.lower;
        const double upper = isLog ? std::log(range.upper) : range.upper;
        const double scale = (axis.coordToPixel(range.upper) - axis.coordToPixel(range.lower)) / (upper - lower);
        return std::pair(axis.coordToPixel(range.lower) - scale * lower, scale);
    };
    std::tie(m_origin.rx(), m_scale.rx()) = fit(*area.axis(QCPAxis::atBottom), false);
    std::tie(m_origin.ry(), m_scale.ry()) = fit(*area.axis(QCPAxis::atLeft), m_isLog);
}

QPointF PanelGeometry::pixelOf(int series, int index) const
{
    const FigurePoint& point = m_panel.series[series].points[index];
    if (m_panel.kind != Panel::Kind::Bars)
        return pixelOf(point);
    const Span<double> lane = barLane(m_panel, m_panel.series[series]);
    return {m_area.axis(QCPAxis::atBottom)->coordToPixel(point.y),
            m_area.axis(QCPAxis::atLeft)->coordToPixel(point.x + std::midpoint(lane.start, lane.end))};
}

QRectF PanelGeometry::cellRect(int row, int column) const
{
    const QRectF extent = matrixExtent(m_panel);
    const double width = extent.width() / cellColumns(m_panel);
    const double height = extent.height() / static_cast<double>(m_panel.cells.size());
    const FigurePoint corner{extent.left() + column * width, extent.top() + row * height};
    return QRectF(pixelOf(corner), pixelOf(FigurePoint{corner.x + width, corner.y + height})).normalized();
}

std::optional<QPoint> PanelGeometry::cellAt(QPointF pixel) const
{
    const QRectF extent = matrixExtent(m_panel);
    const double across = ((pixel.x() - m_origin.x()) / m_scale.x() - extent.left()) / extent.width();
    const double along = ((pixel.y() - m_origin.y()) / m_scale.y() - extent.top()) / extent.height();
    if (m_panel.kind != Panel::Kind::Matrix || cellColumns(m_panel) == 0 || !Span<double>{0, 1}.contains(across) ||
        !Span<double>{0, 1}.contains(along))
        return {};
    return QPoint(static_cast<int>(across * cellColumns(m_panel)),
                  static_cast<int>(along * static_cast<double>(m_panel.cells.size())));
}

/// To the vertex's half of the lines on both sides, so that a long straight stretch can be pointed at too.
double PanelGeometry::squaredDistance(int series, int index, QPointF pixel) const
{
    const std::vector<FigurePoint>& points = m_panel.series[series].points;
    const QPointF vertex = pixelOf(points[index]);
    double least = squaredLength(pixel - vertex);
    for (const int other : {index - 1, index + 1}) {
        if (other < 0 || other >= std::ssize(points) || m_panel.series[series].role == Series::Role::Marker)
            continue;
        const QPointF half = (pixelOf(points[other]) - vertex) / 2;
        const double share = QPointF::dotProduct(pixel - vertex, half) / squaredLength(half);
        if (share > 0)
            least = std::min(least, squaredLength(pixel - vertex - std::min(share, 1.0) * half));
    }
    return least;
}

PointIndex PanelGeometry::nearest(int panelIndex, QPointF pixel) const
{
    const bool isScatter = m_panel.kind == Panel::Kind::Scatter;
    double least = std::pow(isScatter ? dotReach : lineReach, 2);
    PointIndex found;
    for (int series = 0; series < std::ssize(m_panel.series); ++series) {
        const Series& one = m_panel.series[series];
        if (m_panel.kind == Panel::Kind::Lines && one.role == Series::Role::Faint)
            continue;
        for (int index = 0; index < std::ssize(one.points); ++index) {
            double distance = 0;
            if (isScatter)
                distance = squaredLength(pixelOf(one.points[index]) - pixel);
            else if (m_panel.kind == Panel::Kind::Bars)
                distance = std::pow(pixelOf(series, index).y() - pixel.y(), 2);
            else
                distance = squaredDistance(series, index, pixel);
            // Of two dots in one place, the red one is on top.
            if (distance < least || (distance == least && one.role == Series::Role::Wrong)) {
                least = distance;
                found = {panelIndex, series, index};
            }
        }
    }
    return found;
}

std::vector<PointIndex> PanelGeometry::enclosed(int panelIndex, const QPolygonF& lasso) const
{
    // Looking points up in a picture of the lasso costs the same however many corners it has.
    QImage mask(m_area.size(), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(lasso.translated(-m_rect.topLeft()), Qt::WindingFill);
    painter.end();

    std::vector<PointIndex> found;
    for (int series = 0; series < std::ssize(m_panel.series); ++series) {
        const std::vector<FigurePoint>& points = m_panel.series[series].points;
        for (int index = 0; index < std::ssize(points); ++index) {
            const QPointF pixel = pixelOf(points[index]);
            const QPointF inMask = pixel - m_rect.topLeft();
            if (isInside(pixel) && mask.constScanLine(static_cast<int>(inMask.y()))[static_cast<int>(inMask.x())] != 0)
                found.push_back({panelIndex, series, index});
        }
    }
    return found;
}

} // namespace earmark
