#include "timeline/waveform/peak_columns.h"

#include "timeline/state/viewport.h"

#include <QPainter>

namespace earmark {

void paintPeakColumns(QPainter& painter, const QRect& area, const QColor& colour, Span<double> window,
                      const std::function<Peak(SampleSpan)>& peakAt)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QRect pixels(area.topLeft() * ratio, area.size() * ratio);
    const auto yOf = [&](float value) {
        return pixels.top() +
               qRound((1 - std::clamp(value, -1.0F, 1.0F)) / 2 * static_cast<float>(pixels.height() - 1));
    };
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    for (int x = 0; x < pixels.width(); ++x) {
        if (const Peak peak = peakAt(samplesUnder(window, pixels.width(), x)); !peak.isEmpty())
            painter.fillRect(pixels.left() + x, yOf(peak.high), 1, yOf(peak.low) - yOf(peak.high) + 1, colour);
    }
    painter.restore();
}

} // namespace earmark
