#include "timeline/waveform/waveform_view.h"

#include "timeline/waveform/peak_columns.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

#include <cmath>

namespace earmark {
namespace {

constexpr float smallestFullScale = 1.0F / 4096;
constexpr double pixelsPerSampleForStems = 5;
constexpr double dotRadius = 2;

QString amplitudeText(float amplitude)
{
    return decibelText(20 * std::log10(amplitude));
}

} // namespace

WaveformView::WaveformView(TimelineState& state, QWidget* parent) : Track(state, parent)
{
    setObjectName("waveform");
    setAccessibleName(tr("Waveform"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&state.peaks, &PeakStore::peaksArrived, this, [this](SampleSpan span) {
        if (span.overlaps(viewport().painted()))
            invalidate();
    });
}

QSize WaveformView::sizeHint() const
{
    return {minimumWidth(), 4 * fontMetrics().height()};
}

QStringList WaveformView::readingAt(QPointF position) const
{
    const std::int64_t first = viewport().sampleAt(position.x());
    const float peak = peakOf({first, std::max(first + 1, viewport().sampleAt(position.x() + 1))}).magnitude();
    return peak > 0 ? QStringList{amplitudeText(peak)} : QStringList();
}

QColor WaveformView::waveColour() const
{
    return blend(accentColour(palette()), palette().color(QPalette::Text), 0.25);
}

void WaveformView::paintContent(QPainter& painter)
{
    if (!state().audio())
        return;
    const SampleSpan painted = viewport().painted();
    state().peaks.request(zoomLevelFor(viewport().samplesPerPixel() / devicePixelRatioF()), painted);
    const float fullScale = std::exp2(std::ceil(std::log2(std::max(peakOf(painted).magnitude(), smallestFullScale))));
    paintHeader(painter, fullScale);

    painter.fillRect(timeArea().adjusted(0, 0, 0, -1), palette().color(QPalette::Base));
    painter.fillRect(Viewport::left, plotArea().center().y(), width(), 1, dividerColour(palette()));
    const PeakPyramid& best = state().peaks.bestFor(painted);
    if (viewport().samplesPerPixel() < 1 && best.level() == 0 && best.covers(painted)) {
        paintSamples(painter, fullScale);
        return;
    }
    paintPeakColumns(painter, plotArea(), waveColour(), viewport().window(), [&](SampleSpan span) {
        // With the next column's first sample, so that a steep slope has no holes.
        const Peak peak = peakOf(SampleSpan{span.start, span.end + 1}.intersected(painted));
        return Peak{peak.low / fullScale, peak.high / fullScale};
    });
}

void WaveformView::paintSamples(QPainter& painter, float fullScale) const
{
    const QRectF plot = plotArea();
    QList<QPointF> points;
    for (std::int64_t sample = viewport().painted().start; sample < viewport().painted().end; ++sample) {
        const float value = peakOf({sample, sample + 1}).high / fullScale;
        points << QPointF(viewport().xOf(sample), plot.center().y() - value * plot.height() / 2);
    }
    painter.setClipRect(timeArea());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(waveColour(), 0));
    if (viewport().samplesPerPixel() * pixelsPerSampleForStems > 1) {
        painter.drawPolyline(points);
        return;
    }
    painter.setBrush(waveColour());
    for (const QPointF& point : std::as_const(points)) {
        painter.drawLine(point, QPointF(point.x(), plot.center().y()));
        painter.drawEllipse(point, dotRadius, dotRadius);
    }
}

void WaveformView::paintHeader(QPainter& painter, float fullScale) const
{
    const QRect header(10, 0, Viewport::left - 19, height());
    const auto channel = state().channel();
    painter.setPen(QPen(mutedText(palette()), 0));
    painter.drawLine(Viewport::left - 5, plotArea().top(), Viewport::left - 1, plotArea().top());
    painter.drawText(header, Qt::AlignRight | Qt::AlignTop, amplitudeText(fullScale));
    painter.drawText(header, Qt::AlignLeft | Qt::AlignVCenter,
                     channel ? tr("Channel %1").arg(*channel + 1) : tr("Waveform"));
}

} // namespace earmark
