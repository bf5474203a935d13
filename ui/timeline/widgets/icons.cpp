#include "timeline/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace earmark {
namespace {

constexpr double gridSize = 16;

void drawGlyph(QPainter& painter, Glyph glyph)
{
    const auto line = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    switch (glyph) {
    case Glyph::Play:
        painter.setBrush(painter.pen().color());
        painter.drawPolygon(QList<QPointF>{{4, 3}, {13, 8}, {4, 13}});
        break;
    case Glyph::Stop:
        painter.setBrush(painter.pen().color());
        painter.drawRect(4, 4, 8, 8);
        break;
    case Glyph::Loop:
        painter.drawArc(QRectF(3, 3, 10, 10), 30 * 16, 300 * 16);
        line({{13, 2}, {13, 6}, {9, 6}});
        break;
    case Glyph::Previous:
        line({{10, 3}, {5, 8}, {10, 13}});
        break;
    case Glyph::Next:
        line({{6, 3}, {11, 8}, {6, 13}});
        break;
    case Glyph::Accept:
        line({{3, 8.5}, {6.5, 12}, {13, 4}});
        break;
    case Glyph::Reject:
        line({{4, 4}, {12, 12}});
        line({{12, 4}, {4, 12}});
        break;
    case Glyph::ZoomIn:
        line({{6.5, 4.5}, {6.5, 8.5}});
        [[fallthrough]];
    case Glyph::ZoomOut:
        line({{4.5, 6.5}, {8.5, 6.5}});
        line({{10.5, 10.5}, {14.5, 14.5}});
        painter.drawEllipse(QPointF(6.5, 6.5), 5, 5);
        break;
    case Glyph::ZoomToSelection:
        line({{4.5, 3}, {2, 3}, {2, 13}, {4.5, 13}});
        line({{11.5, 3}, {14, 3}, {14, 13}, {11.5, 13}});
        painter.fillRect(5, 6, 6, 4, painter.pen().color());
        break;
    case Glyph::ZoomToFit:
        line({{1.5, 8}, {14.5, 8}});
        line({{4.5, 5}, {1.5, 8}, {4.5, 11}});
        line({{11.5, 5}, {14.5, 8}, {11.5, 11}});
        break;
    }
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = QGuiApplication::palette().color(group, QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / gridSize, rect.height() / gridSize);
        painter->setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        drawGlyph(*painter, m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace earmark
