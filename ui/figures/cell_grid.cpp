#include "figures/cell_grid.h"

#include "figures/panel_geometry.h"

namespace earmark {
namespace {

/// Lightness runs one way, so the order survives colour blindness and grey print.
QCPColorGradient gradientFor(const Panel& panel, const FigureStyle& style)
{
    QList<QColor> stops = {QRgb(0x03061a), QRgb(0x123f74), QRgb(0x12817f), QRgb(0x78c05c), QRgb(0xfdf5a6)};
    if (!panel.categories.isEmpty())
        stops = style.isDark() ? QList<QColor>{style.paper, QRgb(0x2a78b8), QRgb(0xc8e4f8)}
                               : QList<QColor>{style.paper, QRgb(0x6aaed6), QRgb(0x08306b)};
    QCPColorGradient gradient;
    for (qsizetype index = 0; index < stops.size(); ++index)
        gradient.setColorStopAt(static_cast<double>(index) / static_cast<double>(stops.size() - 1), stops[index]);
    return gradient;
}

} // namespace

CellGrid::CellGrid(QCPAxisRect& area, const Panel& panel, FigureStyle style)
    : QCPLayerable(area.parentPlot(), "main", &area),
      m_area(area),
      m_panel(panel),
      m_style(std::move(style)),
      m_gradient(gradientFor(panel, m_style))
{
    setParent(&area);
    double lowest = panel.categories.isEmpty() ? qInf() : 0;
    double highest = -qInf();
    for (const std::vector<double>& row : panel.cells) {
        for (const double value : row) {
            if (!std::isfinite(value))
                continue;
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
            m_holdsCounts = m_holdsCounts && value == std::round(value);
        }
    }
    lowest = std::isfinite(lowest) ? lowest : 0;
    m_range = {lowest, highest > lowest ? highest : lowest + 1};
}

QRgb CellGrid::colourOf(double value)
{
    return std::isfinite(value) ? m_gradient.color(value, m_range) : m_style.paper.rgb();
}

QString CellGrid::textOf(double value) const
{
    if (!std::isfinite(value))
        return "–";
    const double largest = std::max(m_range.upper, -m_range.lower);
    const int decimals = largest >= 20 ? 0 : largest > 2 ? 1 : 2;
    return QString::number(value, 'f', m_holdsCounts || value == 0 ? 0 : decimals);
}

void CellGrid::draw(QCPPainter* painter)
{
    if (cellColumns(m_panel) > 0 && !m_area.rect().isEmpty())
        m_panel.categories.isEmpty() ? drawImage(*painter) : drawBoxes(*painter);
}

void CellGrid::drawBoxes(QCPPainter& painter)
{
    const PanelGeometry geometry(m_panel, m_area);
    // One size for all values. Where they would be too small to read, pointing at a cell gives its value.
    constexpr double leastFontScale = 0.62;
    const QFontMetricsF metrics(m_style.font);
    const double widest =
        std::max(metrics.horizontalAdvance(textOf(m_range.upper)), metrics.horizontalAdvance(textOf(m_range.lower)));
    const double fontScale = std::min(1.0, 0.88 * geometry.cellRect(0, 0).width() / widest);
    QFont font = m_style.font;
    font.setPixelSize(std::max(1, qFloor(QFontInfo(font).pixelSize() * fontScale)));
    painter.setFont(font);

    for (int row = 0; row < std::ssize(m_panel.cells); ++row) {
        for (int column = 0; column < std::ssize(m_panel.cells[row]); ++column) {
            const double value = m_panel.cells[row][column];
            const QRectF box = geometry.cellRect(row, column);
            const QRgb colour = colourOf(value);
            painter.fillRect(box, QColor(colour));
            painter.setPen(QPen(m_style.faintInk(0.08), m_style.ruleWidth));
            painter.drawRect(box);
            if (fontScale < leastFontScale)
                continue;
            const bool isBlank = value == 0 || !std::isfinite(value);
            painter.setPen(isBlank ? m_style.faintInk(0.35) : QColor(qGray(colour) < 128 ? Qt::white : Qt::black));
            painter.drawText(box, int{Qt::AlignCenter} | Qt::TextDontClip, textOf(value));
        }
    }
}

void CellGrid::drawImage(QCPPainter& painter)
{
    // At the resolution of the screen or of fine print, so that neither zooming nor a PDF viewer blurs the cells.
    constexpr double printScale = 300.0 / 72;
    const double scale =
        painter.modes().testFlag(QCPPainter::pmNoCaching) ? printScale : painter.device()->devicePixelRatioF();
    QImage image(m_area.size() * scale, QImage::Format_RGB32);
    image.fill(m_style.paper);

    // Each pixel takes the largest of its cells, so that a narrow peak survives.
    const PanelGeometry geometry(m_panel, m_area);
    const QRectF first = geometry.cellRect(0, 0).translated(-m_area.topLeft());
    const auto cellsOf = [](double from, double to, qsizetype count) {
        const auto limited = [&](double cell) { return static_cast<int>(std::clamp<double>(cell, 0, count)); };
        const double start = std::floor(to - from > 1 ? from + 0.5 : std::midpoint(from, to));
        return Span<int>{limited(start), limited(std::max(start + 1, to - from > 1 ? std::floor(to + 0.5) : start))};
    };
    std::vector<Span<int>> columns(image.width());
    for (int x = 0; x < image.width(); ++x)
        columns[x] = cellsOf((x / scale - first.left()) / first.width(),
                             ((x + 1) / scale - first.left()) / first.width(), cellColumns(m_panel));
    for (int y = 0; y < image.height(); ++y) {
        const Span<int> rows = cellsOf((first.bottom() - (y + 1) / scale) / first.height(),
                                       (first.bottom() - y / scale) / first.height(), std::ssize(m_panel.cells));
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            double largest = -qInf();
            for (int row = rows.start; row < rows.end; ++row) {
                const std::vector<double>& cells = m_panel.cells[row];
                for (int column = columns[x].start; column < columns[x].end && column < std::ssize(cells); ++column)
                    largest = std::max(largest, cells[column]);
            }
            pixels[x] = colourOf(largest);
        }
    }
    painter.drawImage(m_area.rect(), image);
}

} // namespace earmark
