#include "timeline/lanes/lane_symbols.h"

#include "timeline/widgets/appearance.h"

#include <cmath>
#include <ranges>

namespace earmark {
namespace {

constexpr int hatchSpacing = 8;
constexpr double narrowestOutlined = 6;
constexpr double narrowDash = 3;
constexpr double narrowGap = 2;
constexpr double textMargin = 4;

/// Choosing colours by masks instead of branches lets the compiler do several pixels at once.
constexpr auto maskOf = [](bool condition) { return 0U - static_cast<QRgb>(condition); };

} // namespace

LaneSymbols::LaneSymbols(QPainter& painter, const QPalette& palette, const QColor& colour)
    : m_painter(painter),
      m_base(palette.color(QPalette::Base)),
      m_text(palette.color(QPalette::Text)),
      m_colour(colour),
      m_line(lineColour(colour, palette))
{
}

void LaneSymbols::drawChecked(const QRectF& rect)
{
    m_painter.fillRect(rect, m_base);
}

int LaneSymbols::devicePixels(double length) const
{
    return qRound(length * m_painter.device()->devicePixelRatioF());
}

template <typename Shader>
QImage LaneSymbols::shade(int width, int height, Shader colourAt) const
{
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_painter.device()->devicePixelRatioF());
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x)
            row[x] = colourAt(x, y);
    }
    return image;
}

/// Qt's own hatch patterns are in device pixels, and so too fine on a dense screen.
void LaneSymbols::drawUnknown(const QRectF& rect, const std::vector<std::uint8_t>& checkedColumns)
{
    const int side = devicePixels(hatchSpacing);
    const int width = devicePixels(rect.width());
    std::vector<QRgb> hatch(width + side, blend(m_base, m_text, 0.06).rgb());
    const QRgb line = blend(m_base, m_text, 0.2).rgb();
    for (int x = 0; x + side <= std::ssize(hatch); x += side)
        std::fill_n(hatch.begin() + x, devicePixels(1), line);
    std::vector<QRgb> masks(width);
    std::ranges::transform(checkedColumns | std::views::take(width), masks.begin(), maskOf);

    QImage strip = shade(width, side, [base = m_base.rgb(), hatch = hatch.data(), masks = masks.data()](int x, int y) {
        return (base & masks[x]) | (hatch[x + y] & ~masks[x]);
    });
    strip.reinterpretAsFormat(QImage::Format_RGB32);
    const double ratio = strip.devicePixelRatio();
    for (int y = 0, height = devicePixels(rect.height()); y < height; y += side)
        m_painter.drawImage(rect.topLeft() + QPointF(0, y / ratio), strip,
                            QRectF(0, 0, width, std::min(side, height - y)));
}

void LaneSymbols::drawCrowd(const QRectF& rect, const std::vector<std::uint32_t>& columns, Crowd kind)
{
    if (std::ranges::all_of(columns, [](std::uint32_t column) { return column == 0; }))
        return;
    QColor colour = kind == Crowd::Selected ? blend(m_line, m_text, 0.7) : m_line;
    if (kind == Crowd::ReviewedProposals)
        colour = withAlpha(m_line, 0.3);
    const int height = devicePixels(rect.height());
    std::vector<std::uint32_t> rowBits(height);
    for (int y = 0; y < height; ++y) {
        const bool isGap =
            kind == Crowd::OpenProposals && y % devicePixels(narrowDash + narrowGap) >= devicePixels(narrowDash);
        rowBits[y] = isGap ? 0 : 1U << (y * 32 / height);
    }
    const auto colourAt = [ink = qPremultiply(colour.rgba()), columns = columns.data(),
                           bits = rowBits.data()](int x, int y) { return ink & maskOf((columns[x] & bits[y]) != 0); };
    m_painter.drawImage(rect.topLeft(), shade(static_cast<int>(columns.size()), height, colourAt));
}

QPen LaneSymbols::selectedPen() const
{
    return {m_text, 2};
}

void LaneSymbols::drawBox(const QRectF& rect, const QPen& pen, const QColor& fill)
{
    // An outline would be all that shows of a narrow box, so it becomes one thick line, which is also quicker.
    if (rect.width() < narrowestOutlined) {
        const double dash = pen.style() == Qt::SolidLine ? rect.height() : narrowDash;
        for (int index = 0; index * (dash + narrowGap) < rect.height(); ++index)
            m_painter.fillRect(rect & QRectF(rect.left(), rect.top() + index * (dash + narrowGap), rect.width(), dash),
                               pen.color());
        return;
    }
    const QRectF snapped(QPointF(std::round(rect.left()), rect.top()),
                         QPointF(std::round(rect.right()), rect.bottom()));
    const double width = pen.widthF();
    if (pen.style() == Qt::SolidLine && fill.alpha() == 255) {
        m_painter.fillRect(snapped, pen.color());
        m_painter.fillRect(snapped.adjusted(width, width, -width, -width), fill);
        return;
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    m_painter.setBrush(fill);
    m_painter.drawRect(snapped.adjusted(width / 2, width / 2, -width / 2, -width / 2));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void LaneSymbols::drawEvent(const QRectF& rect, bool isSelected, const QString& note)
{
    const QColor outline = rect.width() < narrowestOutlined ? m_line : m_colour.darker(135);
    drawBox(rect, isSelected ? selectedPen() : QPen(outline), m_colour);
    const QRectF textRect = rect.adjusted(textMargin, 0, -textMargin, 0);
    if (note.isEmpty() || textRect.width() < rect.height() || rect.height() < m_painter.fontMetrics().ascent())
        return;
    m_painter.setPen(textColourOn(m_colour));
    m_painter.drawText(textRect, Qt::AlignVCenter | Qt::TextDontClip,
                       m_painter.fontMetrics().elidedText(note.simplified(), Qt::ElideRight, qRound(textRect.width())));
}

void LaneSymbols::drawPoint(const QRectF& rect, bool isSelected)
{
    const QPointF centre = rect.center();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(isSelected ? selectedPen() : QPen(m_colour.darker(135)));
    m_painter.setBrush(m_colour);
    m_painter.drawPolygon(QList<QPointF>{
        {centre.x(), rect.top()}, {rect.right(), centre.y()}, {centre.x(), rect.bottom()}, {rect.left(), centre.y()}});
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void LaneSymbols::drawProposal(const QRectF& rect, bool isOpen, bool isSelected, const QString& confidence)
{
    QPen pen = isOpen ? QPen(m_line, 1.5) : QPen(withAlpha(m_line, 0.3));
    if (isSelected)
        pen = selectedPen();
    if (isOpen) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({3, 2});
    }
    drawBox(rect, pen, withAlpha(m_colour, isOpen ? 0.16 : 0.04));

    if (!isOpen || confidence.isEmpty() || rect.width() < rect.height())
        return;
    QRectF label(0, 0, m_painter.fontMetrics().horizontalAdvance(confidence) + 2, m_painter.fontMetrics().ascent());
    if (label.width() + textMargin > rect.width())
        return;
    label.moveCenter(rect.center());
    m_painter.fillRect(label, blend(m_base, m_colour, 0.3)); // Covers the threshold line
    m_painter.setPen(m_text);
    m_painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, confidence);
}

double LaneSymbols::heightOfScore(const QRectF& rect, double score)
{
    return rect.bottom() - 1 - score * (rect.height() - 1);
}

void LaneSymbols::drawScores(const QRectF& rect, const std::vector<float>& scores)
{
    const int width = devicePixels(rect.width());
    const double ratio = m_painter.device()->devicePixelRatioF();
    const QRectF local({}, rect.size());
    const double stride = static_cast<double>(scores.size()) / width;
    std::vector<int> tops(width);
    std::vector<int> bottoms(width);
    for (int x = 0, previous = 0, thickness = devicePixels(1); x < width; ++x) {
        const int y = qRound(heightOfScore(local, scores[static_cast<int>(x * stride)]) * ratio);
        tops[x] = x == 0 ? y : std::min(y, previous);
        bottoms[x] = std::max(y, previous) + thickness;
        previous = y;
    }
    const auto colourAt = [line = m_line.rgb(), fill = qPremultiply(withAlpha(m_colour, 0.14).rgba()),
                           tops = tops.data(), bottoms = bottoms.data()](int x, int y) {
        return (line & maskOf(y >= tops[x]) & maskOf(y < bottoms[x])) | (fill & maskOf(y >= bottoms[x]));
    };
    m_painter.drawImage(rect.topLeft(), shade(width, devicePixels(rect.height()), colourAt));
}

void LaneSymbols::drawThreshold(const QRectF& rect, double threshold)
{
    const auto colourAt = [dot = devicePixels(2), ink = qPremultiply(withAlpha(m_text, 0.55).rgba())](
                              int x, int /*y*/) { return x / dot % 2 == 0 ? ink : 0; };
    m_painter.drawImage(QPointF(rect.left(), std::round(heightOfScore(rect, threshold))),
                        shade(devicePixels(rect.width()), devicePixels(1), colourAt));
}

void LaneSymbols::drawThresholdHandle(const QRectF& rect, double threshold)
{
    const QPointF tip(rect.left() - 3, std::round(heightOfScore(rect, threshold)) + 0.5);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(m_text, 0.7));
    m_painter.drawPolygon(QList<QPointF>{tip, tip + QPointF(-7, -4), tip + QPointF(-7, 4)});
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace earmark
