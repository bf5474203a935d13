#include "timeline/lanes/lane_symbols.h"

#include "timeline/widgets/appearance.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int hatchSpacing = 8;
constexpr double narrowestOutlined = 6;
constexpr double narrowDash = 3;
constexpr double narrowGap = 2;
constexpr double textMargin = 4;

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

/// Qt's own hatch patterns are in device pixels, and so too fine on a dense screen.
void LaneSymbols::drawUnknown(const QRectF& rect)
{
    const double ratio = m_painter.device()->devicePixelRatioF();
    const int side = qRound(hatchSpacing * ratio);
    QImage hatch(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            hatch.setPixelColor(x, y, blend(m_base, m_text, (x + y) % side < qRound(ratio) ? 0.2 : 0.06));
    }
    hatch.setDevicePixelRatio(ratio);
    m_painter.fillRect(rect, QBrush(hatch));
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
    const double inset = pen.widthF() / 2;
    const QRectF snapped(QPointF(std::round(rect.left()), rect.top()),
                         QPointF(std::round(rect.right()), rect.bottom()));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(snapped.adjusted(inset, inset, -inset, -inset), 2, 2);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void LaneSymbols::drawEvent(const QRectF& rect, bool isSelected, const QString& note)
{
    const QColor outline = rect.width() < narrowestOutlined ? m_line : m_colour.darker(135);
    drawBox(rect, isSelected ? selectedPen() : QPen(outline), m_colour);
    const QRectF textRect = rect.adjusted(textMargin, 0, -textMargin, 0);
    if (note.isEmpty() || textRect.width() < rect.height() || rect.height() < m_painter.fontMetrics().height())
        return;
    m_painter.setPen(textColourOn(m_colour));
    m_painter.drawText(textRect, Qt::AlignVCenter,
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

/// Drawn as columns: filling and stroking a path with a corner in each pixel takes many times as long.
void LaneSymbols::drawScores(const QRectF& rect, const std::vector<float>& scores)
{
    const double slice = rect.width() / static_cast<double>(scores.size());
    const QColor fill = withAlpha(m_colour, 0.14);
    const auto yOf = [&](float score) { return rect.bottom() - 1 - score * (rect.height() - 1); };
    for (std::size_t index = 0; index < scores.size(); ++index) {
        const double x = rect.left() + static_cast<double>(index) * slice;
        const double y = yOf(scores[index]);
        const double previous = yOf(scores[index == 0 ? 0 : index - 1]);
        m_painter.fillRect(QRectF(x, y, slice, rect.bottom() - y), fill);
        m_painter.fillRect(QRectF(x, std::min(y, previous), slice, std::abs(y - previous) + 1), m_line);
    }
}

void LaneSymbols::drawThreshold(const QRectF& rect, double threshold)
{
    const double y = std::round(rect.bottom() - 1 - threshold * (rect.height() - 1));
    const QColor colour = withAlpha(m_text, 0.45);
    for (int x = qRound(rect.left()); x < rect.right(); x += 4)
        m_painter.fillRect(QRectF(x, y, 2, 1), colour);
}

} // namespace earmark
