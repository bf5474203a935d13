#include "grid/tile_painter.h"

#include "timeline/widgets/appearance.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr int margin = 6;
constexpr int markHeight = 4;
constexpr QRgb yesColour = 0x009e73;
constexpr QRgb noColour = 0xd55e00;

void paintPicture(QPainter& painter, const QRect& area, const QPalette& palette, const TileContent& content)
{
    painter.fillRect(area, palette.window());
    if (content.thumbnail == nullptr)
        return;
    if (content.thumbnail->image.isNull()) {
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, QObject::tr("The audio cannot be read."));
        return;
    }
    painter.drawImage(area, content.thumbnail->image);
    if (content.isRuledOut || content.answer == false)
        painter.fillRect(area, withAlpha(palette.base().color(), 0.4));
    const Span<double> marked = content.thumbnail->marked.intersected({0, 1});
    painter.fillRect(QRectF(area.left() + marked.start * area.width(), area.bottom() + 1,
                            std::max(1.0, marked.length() * area.width()), markHeight),
                     accentColour(palette));
}

void paintSign(QPainter& painter, const QRect& picture, bool isYes)
{
    constexpr double radius = 11;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(picture.right() - radius - 2, picture.top() + radius + 3);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(isYes ? yesColour : noColour));
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setPen(QPen(Qt::white, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isYes)
        painter.drawPolyline(QPolygonF({{-5, 0}, {-1.5, 4}, {5, -4}}));
    else
        painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
}

} // namespace

QSize tileSize(const QFontMetrics& metrics)
{
    return thumbnailSize + QSize(2 * margin, 2 * margin + markHeight + 2 * metrics.height());
}

void paintTile(QPainter& painter, const QStyleOption& option, const TileContent& content)
{
    painter.save();
    const QRect frame = option.rect.adjusted(2, 2, -2, -2);
    if (content.answer)
        painter.fillRect(frame, withAlpha(*content.answer ? yesColour : noColour, 0.3));
    if (content.isCurrent) {
        painter.setPen(QPen(option.palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
    }
    painter.setPen(option.palette.text().color());
    const QRect picture(option.rect.topLeft() + QPoint(margin, margin), thumbnailSize);
    paintPicture(painter, picture, option.palette, content);

    QRect line(picture.left(), picture.bottom() + 1 + markHeight, picture.width(), option.fontMetrics.height());
    for (const QString& text : {content.title, content.detail}) {
        painter.drawText(line, Qt::TextSingleLine, option.fontMetrics.elidedText(text, Qt::ElideMiddle, line.width()));
        painter.setPen(mutedText(option.palette));
        line.translate(0, line.height());
    }
    if (content.answer)
        paintSign(painter, picture, *content.answer);
    painter.restore();
}

} // namespace earmark
