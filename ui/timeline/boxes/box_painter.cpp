#include "timeline/boxes/box_painter.h"

#include "timeline/lanes/time_index.h"
#include "timeline/state/ghost_ids.h"
#include "timeline/widgets/appearance.h"

#include <QPainter>
#include <QWidget>

namespace earmark {
namespace {

constexpr QRgb white = 0xffffffff;
constexpr QRgb black = 0xff000000;

/// The rows of sides that a frame has time for.
constexpr std::size_t sideBudget = 120'000;
constexpr std::size_t mostOutlined = 4000;
constexpr std::size_t mostNames = 120;
constexpr std::size_t mostWithHandles = 50;
constexpr int widestName = 180;

/// One of the colour and its halo stands out from any colour map.
QRgb haloOf(QRgb colour)
{
    return qGray(colour) > 110 ? qRgba(0, 0, 0, 200) : qRgba(170, 170, 170, 170);
}

QRect grown(const QRect& rect, int by)
{
    return rect.adjusted(-by, -by, by, by);
}

void hatch(QImage& layer, const QRect& pixels, QRgb colour)
{
    const double ratio = layer.devicePixelRatio();
    QPainter(&layer).fillRect(QRectF(pixels.topLeft() / ratio, pixels.size() / ratio),
                              QBrush(colour, Qt::BDiagPattern));
}

} // namespace

BoxPainter::BoxPainter(const TimelineState& state, const BoxLayout& layout, const QWidget& track)
    : m_state(state), m_layout(layout), m_track(track)
{
}

void BoxPainter::prepareLayer()
{
    const double ratio = m_track.devicePixelRatioF();
    m_size = (QSize(m_track.width() - Viewport::left, m_track.height()) * ratio).expandedTo({1, 1});
    if (m_layer.size() != m_size) {
        m_layer = QImage(m_size, QImage::Format_ARGB32_Premultiplied);
        forgetNames();
    }
    m_layer.setDevicePixelRatio(ratio);
    m_layer.fill(0);
    m_pixels = reinterpret_cast<QRgb*>(m_layer.bits());
    m_unit = std::max(1, qRound(ratio));
}

inline void BoxPainter::fill(int left, int top, int right, int bottom, QRgb colour)
{
    const int width = m_size.width();
    left = std::max(left, 0);
    right = std::min(right, width);
    bottom = std::min(bottom, m_size.height());
    for (int y = std::max(top, 0); y < bottom && left < right; ++y)
        std::fill(m_pixels + y * width + left, m_pixels + y * width + right, colour);
}

/// Just outside the rect, so that it hides nothing of the sound.
void BoxPainter::frame(const QRect& rect, int thickness, int longestSide, QRgb colour)
{
    const int top = rect.top();
    const int bottom = top + rect.height();
    const int right = rect.left() + rect.width();
    fill(rect.left() - thickness, top - thickness, right + thickness, top, colour);
    fill(rect.left() - thickness, bottom, right + thickness, bottom + thickness, colour);
    const int side = std::min(rect.height() + 1, longestSide + 1) / 2;
    for (const int x : {rect.left() - thickness, right}) {
        fill(x, top, x + thickness, top + side, colour);
        fill(x, bottom - side, x + thickness, bottom, colour);
    }
}

void BoxPainter::paintBox(const Placed& placed, bool isSelected, int longestSide)
{
    const QRgb colour = placed.box->colour;
    const int thickness = placed.rect.width() < 8 * m_unit && !isSelected ? m_unit : 2 * m_unit;
    frame(grown(placed.rect, thickness), m_unit, longestSide, isSelected ? white : haloOf(colour));
    frame(placed.rect, thickness, longestSide, colour);
}

void BoxPainter::paintHandles(const QRect& rect)
{
    for (const int x : {rect.left() - 2 * m_unit, rect.left() + rect.width() + 2 * m_unit}) {
        for (const int y : {rect.top() - 2 * m_unit, rect.top() + rect.height() + 2 * m_unit}) {
            fill(x - 4 * m_unit, y - 4 * m_unit, x + 4 * m_unit, y + 4 * m_unit, black);
            fill(x - 3 * m_unit, y - 3 * m_unit, x + 3 * m_unit, y + 3 * m_unit, white);
        }
    }
}

const QImage& BoxPainter::nameImage(const Box& box)
{
    QImage& image = m_names[box.item.classId];
    if (image.isNull()) {
        const QFontMetrics metrics = m_track.fontMetrics();
        const QString name =
            metrics.elidedText(className(m_state.document, box.item.classId).simplified(), Qt::ElideMiddle, widestName);
        const QRect rect(0, 0, metrics.horizontalAdvance(name) + 8, metrics.height());
        image = QImage(rect.size() * m_layer.devicePixelRatio(), QImage::Format_RGB32);
        image.setDevicePixelRatio(m_layer.devicePixelRatio());
        image.fill(box.colour);
        QPainter painter(&image);
        painter.setFont(m_track.font());
        painter.setPen(textColourOn(box.colour));
        painter.drawText(rect, Qt::AlignCenter, name);
    }
    return image;
}

/// Above each box, or inside it at the top of the view. A name that would cover another is left out.
void BoxPainter::paintNames(const std::vector<Placed>& candidates)
{
    QPainter painter(&m_layer);
    std::vector<QRect> taken;
    for (const auto& [box, rect] : candidates) {
        const QImage& name = nameImage(*box);
        QRect place({std::max(0, rect.left() - 2 * m_unit), std::max(0, rect.top() - name.height())}, name.size());
        const auto isCovered = [&place](const QRect& other) { return other.intersects(place); };
        if (taken.size() < mostNames && std::ranges::none_of(taken, isCovered)) {
            painter.drawImage(QPointF(place.topLeft()) / m_layer.devicePixelRatio(), name);
            taken.push_back(place);
        }
    }
}

const QImage* BoxPainter::paint()
{
    const auto boxes = m_layout.boxesBetween(Viewport::left, m_track.width());
    std::vector<Box> drafts;
    for (const Event& draft : m_state.selection.drafts()) {
        if (draft.band)
            drafts.push_back(m_layout.boxOf(draft));
    }
    if (boxes.empty() && drafts.empty())
        return nullptr;
    prepareLayer();

    const ColumnScale columnOf(m_state.viewport, m_layer.devicePixelRatio());
    const auto placed = [&, height = static_cast<float>(m_size.height())](const Box& box) {
        const QPoint corner(columnOf(box.item.span.start), static_cast<int>(box.top * height));
        return Placed{&box, QRect(corner, QSize(std::max(1, columnOf(box.item.span.end) - corner.x()),
                                                std::max(1, static_cast<int>(box.bottom * height) - corner.y())))};
    };
    const std::vector<bool>& isSelected = m_state.selection.eventMask();
    const bool isCrowded = boxes.size() > mostOutlined;
    const bool marksItems = m_state.selection.items().size() <= mostWithHandles && !m_state.selection.range();
    const int longestSide = static_cast<int>(sideBudget / std::max<std::size_t>(boxes.size(), 1));
    std::vector<Placed> active;
    std::vector<Placed> named;
    std::ranges::transform(drafts, std::back_inserter(active), placed);
    for (const Box& box : boxes) {
        const Placed place = placed(box);
        const QRect& rect = place.rect;
        if (marksItems && isSelected[box.index]) {
            if (drafts.empty())
                active.push_back(place);
        } else if (isCrowded) {
            for (const int y : {rect.top(), rect.bottom()})
                fill(rect.left(), y, rect.right() + 1, y + m_unit, isSelected[box.index] ? white : box.colour);
        } else if (rect.intersects(QRect({}, m_size))) {
            paintBox(place, isSelected[box.index], longestSide);
            // Among many boxes, names would hide the sounds.
            if (boxes.size() <= mostNames || rect.width() >= nameImage(box).width())
                named.push_back(place);
        }
    }
    std::erase_if(active, [this](const Placed& place) { return !place.rect.intersects(QRect({}, m_size)); });
    for (const Placed& place : active) {
        paintBox(place, true, 2 * m_size.height());
        if (place.box->item.eventId == theirGhostId)
            hatch(m_layer, place.rect, place.box->colour);
    }
    named.insert(named.begin(), active.begin(), active.end());
    paintNames(named);
    for (const Placed& place : active)
        paintHandles(place.rect);
    return &m_layer;
}

} // namespace earmark
