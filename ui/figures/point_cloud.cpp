#include "figures/point_cloud.h"

#include "figures/panel_geometry.h"

#include <map>

namespace earmark {
namespace {

// For a rule of one pixel.
constexpr double smallestRadius = 0.9;
constexpr double largestRadius = 3.6;
constexpr double markerRadius = 5.5;
constexpr double smallestShapedRadius = 1.5;

constexpr double dotOpacity = 0.85;
constexpr double fadedOpacity = 0.3;

/// Series take turns, so that the last does not hide the others.
constexpr std::size_t turns = 24;

double scaleOf(const FigureStyle& style)
{
    return 0.2 + 0.8 * style.ruleWidth;
}

/// Both are premultiplied. Two channels are scaled at once.
QRgb over(QRgb top, QRgb bottom)
{
    const unsigned kept = 256 - qAlpha(top);
    return top + (((bottom & 0xFF00FFU) * kept >> 8) & 0xFF00FFU) + (((bottom >> 8) & 0xFF00FFU) * kept & 0xFF00FF00U);
}

} // namespace

/// Paints dots as shapes for a file, and as stamps for the screen.
class PointCloud::Brush {
public:
    Brush(QCPPainter& painter, const PointCloud& cloud)
        : m_painter(painter),
          m_cloud(cloud),
          m_geometry(cloud.m_panel, cloud.m_area),
          m_ratio(painter.device()->devicePixelRatioF())
    {
        if (!painter.modes().testFlag(QCPPainter::pmNoCaching) && cloud.m_panel.kind == Panel::Kind::Scatter) {
            m_image = QImage(cloud.m_area.size() * m_ratio + QSize(2 * border(), 2 * border()),
                             QImage::Format_ARGB32_Premultiplied);
            m_image.fill(0);
        }
    }

    void draw(std::size_t series, std::span<const FigurePoint> points, double radius, const QPen& outline)
    {
        if (m_image.isNull())
            paint(m_cloud.m_looks[series], points, radius, outline);
        else
            stamp(stampOf(series, radius, outline), points);
    }

    /// Shows the stamps so far.
    void flush(double opacity)
    {
        if (m_image.isNull())
            return;
        m_painter.setOpacity(opacity);
        m_painter.drawImage(m_cloud.m_area.rect(), m_image, m_image.rect() - (QMargins() + border()));
        m_painter.setOpacity(1);
        m_image.fill(0);
    }

private:
    int halfSideOf(double radius) const { return qCeil((1.6 * radius + 0.5) * m_ratio); }

    /// Wide enough that no stamp needs clipping.
    int border() const { return halfSideOf(2 * markerRadius); }

    const QImage& stampOf(std::size_t series, double radius, const QPen& outline)
    {
        QImage& image = m_stamps[{series, radius}];
        if (image.isNull()) {
            const int side = 2 * (radius < smallestShapedRadius ? qCeil(radius * m_ratio) : halfSideOf(radius)) + 1;
            image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            image.fill(0);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(side / 2.0, side / 2.0);
            painter.scale(m_ratio, m_ratio);
            painter.setPen(outline);
            m_cloud.m_looks[series].drawDot(painter, {}, radius);
        }
        return image;
    }

    void stamp(const QImage& dot, std::span<const FigurePoint> points)
    {
        const int side = dot.width();
        const int inset = border() - side / 2;
        const qsizetype stride = m_image.width();
        const auto* source = reinterpret_cast<const QRgb*>(dot.constBits());
        QRgb* first = reinterpret_cast<QRgb*>(m_image.bits()) + inset * stride + inset;
        const QPointF corner = m_cloud.m_area.topLeft();
        for (const FigurePoint& point : points) {
            const QPointF pixel = m_geometry.pixelOf(point);
            if (!m_geometry.isInside(pixel))
                continue;
            const QPointF place = (pixel - corner) * m_ratio;
            QRgb* target = first + static_cast<int>(place.y()) * stride + static_cast<int>(place.x());
            for (int row = 0; row < side; ++row, target += stride) {
                for (int column = 0; column < side; ++column)
                    target[column] = over(source[row * side + column], target[column]);
            }
        }
    }

    void paint(const SeriesLook& look, std::span<const FigurePoint> points, double radius, const QPen& outline)
    {
        QPolygonF centres;
        for (const FigurePoint& point : points) {
            if (const QPointF pixel = m_geometry.pixelOf(point); m_geometry.isInside(pixel))
                centres.append(pixel);
        }
        // The round end of a stroke takes a fraction of the bytes of an outline in a PDF.
        if (outline.style() == Qt::NoPen &&
            (look.isRound() || radius < smallestShapedRadius * scaleOf(m_cloud.m_style))) {
            m_painter.setPen(QPen(look.colour, 2 * radius, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawPoints(centres);
            return;
        }
        m_painter.setPen(outline);
        for (const QPointF& centre : centres)
            look.drawDot(m_painter, centre, radius);
    }

    QCPPainter& m_painter;
    const PointCloud& m_cloud;
    PanelGeometry m_geometry;
    double m_ratio;
    QImage m_image;
    std::map<std::pair<std::size_t, double>, QImage> m_stamps;
};

PointCloud::PointCloud(QCPAxisRect& area, const Panel& panel, const FigureLooks& looks, FigureStyle style,
                       std::span<const PointIndex> highlighted)
    : QCPLayerable(area.parentPlot(), "main", &area),
      m_area(area),
      m_panel(panel),
      m_style(std::move(style)),
      m_highlighted(highlighted)
{
    setParent(&area);
    for (const Series& series : panel.series) {
        SeriesLook& look = m_looks.emplace_back(looks.of(series));
        if (series.role == Series::Role::Plain || series.role == Series::Role::Faint)
            look.colour.setAlphaF(dotOpacity);
    }
}

bool PointCloud::isDotted(const Series& series) const
{
    return m_panel.kind == Panel::Kind::Scatter || series.role == Series::Role::Marker || series.points.size() == 1;
}

/// Dots grow as zooming thins them out.
double PointCloud::dotRadius() const
{
    const PanelGeometry geometry(m_panel, m_area);
    double visible = 1;
    for (const Series& series : m_panel.series) {
        if (isDotted(series))
            visible += static_cast<double>(std::ranges::count_if(
                series.points, [&](const FigurePoint& point) { return geometry.isInside(geometry.pixelOf(point)); }));
    }
    const double scale = scaleOf(m_style);
    return std::clamp(0.22 * std::sqrt(m_area.width() * m_area.height() / visible), smallestRadius * scale * scale,
                      largestRadius * scale);
}

void PointCloud::drawRole(Brush& brush, Series::Role role, double radius) const
{
    const QPen outline = role == Series::Role::Marker ? QPen(m_style.ink, m_style.ruleWidth) : QPen(Qt::NoPen);
    for (std::size_t turn = 0; turn < turns; ++turn) {
        for (std::size_t series = 0; series < m_panel.series.size(); ++series) {
            const Series& one = m_panel.series[series];
            const std::size_t first = one.points.size() * turn / turns;
            const std::size_t end = one.points.size() * (turn + 1) / turns;
            if (one.role == role && isDotted(one) && first < end)
                brush.draw(series, std::span(one.points).subspan(first, end - first), radius, outline);
        }
    }
}

void PointCloud::drawHighlighted(Brush& brush, double radius) const
{
    std::vector<std::vector<FigurePoint>> bySeries(m_panel.series.size());
    for (const PointIndex& point : m_highlighted)
        bySeries[point.series].push_back(m_panel.series[point.series].points[point.index]);
    constexpr std::size_t mostOutlined = 2000;
    const bool isFew = m_highlighted.size() <= mostOutlined;
    for (std::size_t series = 0; series < bySeries.size(); ++series)
        brush.draw(series, bySeries[series], isFew ? std::max(radius + 0.5, 2.5) : radius,
                   isFew ? QPen(m_style.ink, 0.7) : QPen(Qt::NoPen));
}

void PointCloud::draw(QCPPainter* painter)
{
    if (m_area.rect().isEmpty())
        return;
    painter->setRenderHint(QPainter::Antialiasing);
    const double radius = dotRadius();
    Brush brush(*painter, *this);
    for (const auto role : {Series::Role::Faint, Series::Role::Plain, Series::Role::Wrong})
        drawRole(brush, role, radius);
    drawRole(brush, Series::Role::Marker, markerRadius * scaleOf(m_style));
    brush.flush(m_highlighted.empty() ? 1 : fadedOpacity);
    if (!m_highlighted.empty()) {
        drawHighlighted(brush, radius);
        brush.flush(1);
    }
}

} // namespace earmark
