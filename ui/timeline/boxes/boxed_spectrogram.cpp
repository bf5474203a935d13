#include "timeline/boxes/boxed_spectrogram.h"

#include "timeline/boxes/box_gestures.h"
#include "timeline/lanes/event_drag.h"
#include "timeline/lanes/event_text.h"
#include "timeline/lanes/lane_painter.h"

#include <QHelpEvent>
#include <QPainter>

namespace earmark {

BoxedSpectrogram::BoxedSpectrogram(TimelineState& state, QWidget* parent)
    : SpectrogramView(state, parent), m_layout(state), m_painter(state, m_layout, *this)
{
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_layout, &BoxLayout::changed, this, &BoxedSpectrogram::invalidateBoxes);
    connect(&state.viewport, &Viewport::changed, this, &BoxedSpectrogram::invalidateBoxes);
    connect(&state.selection, &Selection::changed, this, &BoxedSpectrogram::invalidateBoxes);
    connect(&state.document, &Document::classesChanged, this, [this] { m_painter.forgetNames(); });
}

void BoxedSpectrogram::invalidateBoxes()
{
    m_paintedPixels = {};
    update();
}

std::unique_ptr<Gesture> BoxedSpectrogram::gestureAt(QPointF position, Qt::KeyboardModifiers modifiers)
{
    if (position.x() < Viewport::left)
        return SpectrogramView::gestureAt(position, modifiers);
    return pressOnBoxes(state(), m_layout, height(), position, modifiers);
}

Qt::CursorShape BoxedSpectrogram::cursorAt(QPointF position) const
{
    if (position.x() < Viewport::left)
        return SpectrogramView::cursorAt(position);
    return cursorOnBoxes(state(), m_layout, height(), position);
}

bool BoxedSpectrogram::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        m_painter.forgetNames();
        invalidateBoxes();
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Event* box = m_layout.hitTest(help->pos(), height()).event) {
            showPlainToolTip(*help, eventText(state().document, *box), this);
            return true;
        }
        showPlainToolTip(*help, {}, this);
    }
    return SpectrogramView::event(event);
}

void BoxedSpectrogram::paintEvent(QPaintEvent* event)
{
    SpectrogramView::paintEvent(event);
    if (const QSize pixels = size() * devicePixelRatioF(); std::exchange(m_paintedPixels, pixels) != pixels)
        m_boxes = m_painter.paint();
    QPainter painter(this);
    paintFocusMark(painter, *this);
    painter.setClipRect(timeArea());
    if (m_boxes != nullptr)
        painter.drawImage(timeArea().topLeft(), *m_boxes);
    paintRectangle(painter);
}

void BoxedSpectrogram::paintRectangle(QPainter& painter) const
{
    const Selection::Content& selected = state().selection.content();
    if (!selected.range || !selected.band)
        return;
    const QRect rect = m_layout.rectOf(*selected.range, *selected.band, height()).toRect();
    const QColor shade(0, 0, 0, 110);
    painter.fillRect(QRect(rect.left(), 0, rect.width(), std::max(0, rect.top())), shade);
    painter.fillRect(QRect(rect.left(), rect.bottom() + 1, rect.width(), height()), shade);
    for (const QPen& pen : {QPen(Qt::black), QPen(Qt::white, 1, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(rect.adjusted(-1, -1, 0, 0));
    }
}

void BoxedSpectrogram::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Event* box = m_layout.hitTest(event->position(), height()).event;
    if (box != nullptr && isPlainLeftClick(*event))
        openEditor(state(), Item::of(*box));
    else
        SpectrogramView::mouseDoubleClickEvent(event);
}

void BoxedSpectrogram::contextMenuEvent(QContextMenuEvent* event)
{
    const Event* box = m_layout.hitTest(event->pos(), height()).event;
    if (box != nullptr && event->reason() == QContextMenuEvent::Mouse && !state().selection.includes(Item::of(*box)))
        state().selection.select(Item::of(*box));
    SpectrogramView::contextMenuEvent(event);
}

} // namespace earmark
