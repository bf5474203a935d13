#include "timeline/widgets/time_ruler.h"

#include "timeline/commands/labelling_state.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

#include <cmath>

namespace earmark {
namespace {

/// Puts the small ticks on round times too.
int ticksPerLabelFor(double step)
{
    if (step > 10)
        return step == 300 || step == 600 ? 5 : 3;
    return qRound(step / std::pow(10, std::floor(std::log10(step)))) == 2 ? 4 : 5;
}

} // namespace

TimeRuler::TimeRuler(TimelineState& state, QWidget* parent) : Track(state, parent)
{
    setObjectName("ruler");
    setAccessibleName(tr("Time ruler"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&state.player, &Player::positionChanged, this, [this] { update(clockArea()); });
}

QSize TimeRuler::sizeHint() const
{
    return {minimumWidth(), fontMetrics().height() + 10};
}

QRect TimeRuler::clockArea() const
{
    return {10, 0, Viewport::left - 10, height()};
}

void TimeRuler::paintContent(QPainter& painter)
{
    const double rate = viewport().sampleRate();
    const Span<double> seconds{viewport().window().start / rate, viewport().window().end / rate};
    const double secondsPerPixel = viewport().samplesPerPixel() / rate;
    const auto decimalsFor = [](double step) { return std::max(0, qCeil(-std::log10(step) - 1e-6)); };
    const QString widest = timeText(seconds.end, decimalsFor(secondsPerPixel * 50));
    const double step = roundTimeStep(secondsPerPixel * (fontMetrics().horizontalAdvance(widest) + 36));
    const int ticksPerLabel = ticksPerLabelFor(step);
    const double tickStep = step / ticksPerLabel;

    painter.setClipRect(timeArea());
    painter.setPen(QPen(mutedText(palette()), 0));
    for (auto tick = static_cast<qint64>(seconds.start / tickStep); tick * tickStep <= seconds.end; ++tick) {
        const int x = Viewport::left + qRound((tick * tickStep - seconds.start) / secondsPerPixel);
        const bool hasLabel = tick % ticksPerLabel == 0;
        painter.drawLine(x, hasLabel ? 6 : height() - 4, x, height());
        const QString label = timeText(tick * tickStep, decimalsFor(step));
        if (hasLabel && x >= Viewport::left && x + 4 + fontMetrics().horizontalAdvance(label) <= width())
            painter.drawText(x + 4, 3 + fontMetrics().ascent(), label);
    }
}

void TimeRuler::paintEvent(QPaintEvent* event)
{
    Track::paintEvent(event);
    const std::int64_t sample = state().player.position().value_or(state().selection.cursor());
    QFont bold = font();
    bold.setBold(true);
    QPainter painter(this);
    painter.setFont(bold);
    painter.drawText(clockArea(), Qt::AlignVCenter, timeText(static_cast<double>(sample) / viewport().sampleRate()));
    // A passage that fills the view has no edges to show.
    if (const auto passage = LabellingState::of(state()).passage()) {
        constexpr int barHeight = 4;
        const double start = viewport().paintedXOf(passage->start);
        painter.setClipRect(timeArea());
        painter.fillRect(QRectF(start, height() - barHeight, viewport().paintedXOf(passage->end) - start, barHeight),
                         passageColour);
    }
}

} // namespace earmark
