#include "timeline/widgets/track.h"

#include "timeline/commands/labelling_state.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/range_gesture.h"
#include "timeline/widgets/wheel.h"

#include <QMouseEvent>
#include <QPainter>

namespace earmark {
namespace {

constexpr double pixelsPerNotch = 100;

/// What surrounds the passage fades, but stays readable as its context.
void paintPassage(QPainter& painter, const Track& track, const Viewport& viewport, SampleSpan passage)
{
    constexpr int edgeWidth = 2;
    const int start = qRound(viewport.paintedXOf(passage.start));
    const int end = qRound(viewport.paintedXOf(passage.end));
    const QColor veil = withAlpha(track.palette().color(QPalette::Window), 0.45);
    painter.fillRect(0, 0, start, track.height(), veil);
    painter.fillRect(end, 0, std::max(0, track.width() - end), track.height(), veil);
    for (const int x : {start - edgeWidth, end})
        painter.fillRect(x, 0, edgeWidth, track.height(), passageColour);
}

} // namespace

Track::Track(TimelineState& state, QWidget* parent) : QWidget(parent), m_state(state)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumWidth(2 * Viewport::left);
    connect(&state.viewport, &Viewport::changed, this, &Track::invalidate);
    connect(&state, &TimelineState::audioChanged, this, &Track::invalidate);
    connect(&state.selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&LabellingState::of(state), &LabellingState::passageChanged, this, qOverload<>(&QWidget::update));
    connect(&state.player, &Player::positionChanged, this, &Track::movePlayhead);
}

QPoint Track::pointAt(std::int64_t sample) const
{
    return {qRound(std::clamp(viewport().xOf(sample), -1e9, 1e9)), height() / 2};
}

void Track::invalidate()
{
    m_isContentStale = true;
    update();
}

QColor Track::markColour() const
{
    return accentColour(palette());
}

std::unique_ptr<Gesture> Track::gestureAt(QPointF position, Qt::KeyboardModifiers modifiers)
{
    if (position.x() < Viewport::left)
        return nullptr;
    return std::make_unique<RangeGesture>(m_state, position.x(), modifiers.testFlag(Qt::ShiftModifier));
}

Qt::CursorShape Track::cursorAt(QPointF position) const
{
    if (position.x() < Viewport::left)
        return Qt::ArrowCursor;
    return RangeGesture::isOnEdge(m_state, position.x()) ? Qt::SizeHorCursor : Qt::IBeamCursor;
}

void Track::paintEvent(QPaintEvent* /*event*/)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(m_isContentStale, false) || m_content.size() != pixels) {
        if (m_content.size() != pixels)
            m_content = QPixmap(pixels);
        m_content.setDevicePixelRatio(devicePixelRatioF());
        m_content.fill(palette().color(QPalette::Window));
        QPainter content(&m_content);
        content.setFont(font());
        paintContent(content);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_content);
    painter.setClipRect(timeArea());
    if (const auto passage = LabellingState::of(m_state).passage())
        paintPassage(painter, *this, viewport(), *passage);
    paintSelection(painter);
    m_paintedPlayhead = playheadRect();
    painter.fillRect(m_paintedPlayhead, playheadColour);
}

void Track::paintSelection(QPainter& painter) const
{
    const auto paintSpan = [&](SampleSpan span, double opacity) {
        const int start = qRound(viewport().paintedXOf(span.start));
        const int end = qRound(viewport().paintedXOf(span.end));
        // The lines stand outside the span, so that they cannot hide a sound that is one pixel wide.
        painter.fillRect(start, 0, end - start, height(), withAlpha(markColour(), opacity));
        painter.fillRect(start - 1, 0, 1, height(), withAlpha(markColour(), 0.8));
        if (!span.isEmpty())
            painter.fillRect(std::max(end, start + 1), 0, 1, height(), withAlpha(markColour(), 0.8));
    };
    // More would take seconds to paint, and the lanes mark each one anyway.
    constexpr std::size_t mostShadedItems = 100;
    const Selection& selection = m_state.selection;
    if (selection.draft()) {
        paintSpan(selection.draft()->span, 0.1);
    } else if (selection.items().empty() || selection.items().size() > mostShadedItems) {
        paintSpan(selection.extent(), 0.15);
    } else {
        for (const Item& item : selection.items())
            paintSpan(item.span, 0.1);
    }
}

QRect Track::playheadRect() const
{
    const auto position = m_state.player.position();
    return position ? QRect(qRound(viewport().paintedXOf(*position)) - 1, 0, 2, height()) : QRect();
}

void Track::movePlayhead()
{
    // With a margin, for screens whose pixels do not line up with ours.
    for (const QRect& rect : {m_paintedPlayhead, playheadRect()})
        update(rect.adjusted(-1, 0, 1, 0));
}

void Track::resizeEvent(QResizeEvent* /*event*/)
{
    // A hidden track is outside the layout, and its width means nothing.
    if (!isHidden())
        viewport().setTrackWidth(width());
}

void Track::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        invalidate();
    QWidget::changeEvent(event);
}

void Track::mousePressEvent(QMouseEvent* event)
{
    m_state.drag.cancel();
    if (event->button() == Qt::LeftButton)
        m_state.drag.press(gestureAt(event->position(), event->modifiers()), event->position());
}

void Track::mouseMoveEvent(QMouseEvent* event)
{
    // A dialog that opened during a drag has taken the release.
    if (!event->buttons().testFlag(Qt::LeftButton))
        m_state.drag.cancel();
    if (m_state.drag.isActive())
        m_state.drag.move(event->position());
    else
        setCursor(cursorAt(event->position()));
}

void Track::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_state.drag.release(event->position());
    setCursor(cursorAt(event->position()));
}

void Track::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double x = std::max<double>(event->position().x(), Viewport::left);
        viewport().zoom(zoomFactorOf(*event), viewport().timeAt(x));
    } else {
        viewport().scrollByPixels(-notchesOf(*event) * pixelsPerNotch);
    }
}

void Track::contextMenuEvent(QContextMenuEvent* event)
{
    emit menuRequested(event->globalPos());
}

} // namespace earmark
