#include "timeline/spectrogram/spectrogram_view.h"

#include "timeline/spectrogram/spectrogram_image.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/notice.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

#include <cmath>

namespace earmark {

SpectrogramView::SpectrogramView(TimelineState& state, QWidget* parent)
    : Track(state, parent), m_notice(Notice::covering(this))
{
    setObjectName("spectrogram");
    setAccessibleName(tr("Spectrogram"));
    setMinimumHeight(90);
    connect(&state.tiles, &TileStore::tileArrived, this, &SpectrogramView::invalidate);
    connect(&state, &TimelineState::audioChanged, this, &SpectrogramView::followAudio);
    followAudio();
}

void SpectrogramView::followAudio()
{
    m_notice->setText(tr("This recording cannot be shown or played"), state().audioError());
    m_notice->setVisible(!state().audioError().isEmpty());
}

QColor SpectrogramView::markColour() const
{
    return Qt::white;
}

void SpectrogramView::paintContent(QPainter& painter)
{
    if (!state().audio())
        return;
    const Span<double> window = viewport().window();
    const QSize pixels = timeArea().size() * devicePixelRatioF();
    state().tiles.request(zoomLevelFor(window.length() / std::max(pixels.width(), 1)),
                          {static_cast<std::int64_t>(window.start), static_cast<std::int64_t>(std::ceil(window.end))});
    SpectrogramImage rendered = renderSpectrogram(state().tiles, window, pixels);

    // Scaling, even by a fraction of a pixel, could lose the one column that holds a short sound.
    rendered.image.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(timeArea().topLeft(), rendered.image);
    if (rendered.hasGaps) {
        painter.setPen(withAlpha(markColour(), 0.7));
        painter.drawText(timeArea().adjusted(0, 8, -10, 0), Qt::AlignRight | Qt::AlignTop, tr("Reading the audio…"));
    }
    paintFrequencyRuler(painter);
}

void SpectrogramView::paintFrequencyRuler(QPainter& painter) const
{
    const double highest = viewport().sampleRate() / 2.0;
    const int textHeight = fontMetrics().height();
    const double step = roundStep(highest * 2.2 * textHeight / height());
    painter.setPen(QPen(mutedText(palette()), 0));
    for (int tick = 0; tick * step <= highest; ++tick) {
        const int y = qRound((height() - 1) * (1 - tick * step / highest));
        const int top = std::max(0, std::min(y - textHeight / 2, height() - textHeight));
        painter.drawLine(Viewport::left - 5, y, Viewport::left - 1, y);
        painter.drawText(QRect(0, top, Viewport::left - 9, textHeight), Qt::AlignRight, frequencyText(tick * step));
    }
}

} // namespace earmark
