#include "timeline/spectrogram/frequency_ruler.h"

#include "timeline/state/drag_tracker.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"
#include "timeline/widgets/wheel.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr double heightsPerNotch = 0.1;
constexpr double linesPerTick = 2;

} // namespace

std::vector<double> frequencyTicks(const FrequencyAxis& axis, double gap)
{
    constexpr double roundingError = 1e-9;
    const auto gapAbove = [&](double hertz) { return axis.hertzAt(axis.positionOf(hertz) - gap) - hertz; };
    const auto roundUp = [&](double hertz, double step) { return std::ceil(hertz / step - roundingError) * step; };
    std::vector<double> ticks;
    const double bottom = axis.visible().start;
    double tick = bottom > 0 ? roundUp(bottom, roundStep(gapAbove(bottom))) : 0;
    while (tick <= axis.visible().end * (1 + roundingError)) {
        ticks.push_back(tick);
        if (axis.positionOf(tick) < gap)
            break;
        tick = roundUp(tick + gapAbove(tick), roundStep(gapAbove(tick)));
    }
    return ticks;
}

FrequencyRuler::FrequencyRuler(FrequencyAxis& axis, QWidget* parent) : QWidget(parent), m_axis(axis)
{
    setObjectName("frequencyRuler");
    setAccessibleName(tr("Frequency ruler"));
    setToolTip(tr("Turn the wheel or drag over a band to zoom.\nHold Shift to scroll instead.\n"
                  "Double-click to show all frequencies."));
    setCursor(Qt::SizeVerCursor);
    connect(&axis, &FrequencyAxis::changed, this, qOverload<>(&QWidget::update));
}

void FrequencyRuler::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_drag && !m_drag->scrolls) {
        painter.fillRect(QRectF(QPointF(0, m_drag->from), QPointF(width(), m_drag->to)).normalized(),
                         withAlpha(accentColour(palette()), 0.3));
    }
    if (m_axis.canZoomOut()) {
        // Like a scroll bar, it shows which part of all frequencies is in view.
        const double top = m_axis.overallPositionOf(m_axis.visible().end) * (height() - 3);
        const double bottom = m_axis.overallPositionOf(m_axis.visible().start) * (height() - 3);
        painter.fillRect(10, 0, 4, height(), dividerColour(palette()));
        painter.fillRect(QRectF(10, top, 4, bottom - top + 3), accentColour(palette()));
    }

    const int textHeight = fontMetrics().height();
    painter.setPen(QPen(mutedText(palette()), 0));
    for (const double hertz : frequencyTicks(m_axis, linesPerTick * textHeight / height())) {
        const int y = qRound((height() - 1) * m_axis.positionOf(hertz));
        const int top = std::max(0, std::min(y - textHeight / 2, height() - textHeight));
        painter.drawLine(width() - 5, y, width() - 1, y);
        painter.drawText(QRect(0, top, width() - 9, textHeight), Qt::AlignRight, frequencyText(hertz));
    }
}

void FrequencyRuler::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_axis.scrollBy(notchesOf(*event) * heightsPerNotch);
    else
        m_axis.zoom(zoomFactorOf(*event), event->position().y() / height());
}

void FrequencyRuler::mousePressEvent(QMouseEvent* event)
{
    m_drag.reset();
    if (event->button() == Qt::LeftButton)
        m_drag = {event->position().y(), event->position().y(), event->modifiers().testFlag(Qt::ShiftModifier)};
    update();
}

void FrequencyRuler::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const double before = std::exchange(m_drag->to, event->position().y());
    if (m_drag->scrolls)
        m_axis.scrollBy((m_drag->to - before) / height());
    update();
}

void FrequencyRuler::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->scrolls && std::abs(drag->to - drag->from) >= DragTracker::slackPixels) {
        const auto [top, bottom] = std::minmax(drag->from, drag->to);
        m_axis.zoomTo({m_axis.hertzAt(bottom / height()), m_axis.hertzAt(top / height())});
    }
    update();
}

void FrequencyRuler::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_axis.showAll();
}

} // namespace earmark
