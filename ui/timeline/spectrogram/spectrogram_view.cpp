#include "timeline/spectrogram/spectrogram_view.h"

#include "timeline/spectrogram/frequency_ruler.h"
#include "timeline/spectrogram/spectrogram_image.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/notice.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr QRgb markOnWhite = 0x0b57d0;

} // namespace

SpectrogramView::SpectrogramView(TimelineState& state, QWidget* parent)
    : Track(state, parent), m_ruler(new FrequencyRuler(state.frequencies, this)), m_notice(Notice::covering(this))
{
    setObjectName("spectrogram");
    setAccessibleName(tr("Spectrogram"));
    setMinimumHeight(90);
    connect(&state.tiles, &TileStore::tileArrived, this, &SpectrogramView::invalidate);
    connect(&state.frequencies, &FrequencyAxis::changed, this, &SpectrogramView::invalidate);
    connect(&state.display, &DisplaySettings::changed, this, &SpectrogramView::invalidate);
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
    return state().display->colourMap == ColourMap::GreyOnWhite ? QColor(markOnWhite) : QColor(Qt::white);
}

QStringList SpectrogramView::readingAt(QPointF position) const
{
    QStringList reading{frequencyText(qRound(state().frequencies.hertzAt((position.y() + 0.5) / height())))};
    const QPoint pixel = ((position - timeArea().topLeft()) * devicePixelRatioF()).toPoint();
    if (const auto level = decibelsAt(state().tiles, viewport().window(), state().frequencies, timePixels(), pixel))
        reading << decibelText(*level);
    return reading;
}

void SpectrogramView::resizeEvent(QResizeEvent* event)
{
    Track::resizeEvent(event);
    m_ruler->resize(Viewport::left, height());
}

void SpectrogramView::paintContent(QPainter& painter)
{
    if (!state().audio())
        return;
    TileStore& tiles = state().tiles;
    const DisplayOptions& options = state().display.options();
    const Span<double> window = viewport().window();
    tiles.request(zoomLevelFor(window.length() / std::max(timePixels().width(), 1)), viewport().painted());
    const auto colours =
        colourTable(options.colourMap, tiles.contrast().adjusted(options.brightness, options.contrast));
    SpectrogramImage rendered = renderSpectrogram(tiles, window, state().frequencies, colours, timePixels());

    // Scaling, even by a fraction of a pixel, could lose the one column that holds a short sound.
    rendered.image.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(timeArea().topLeft(), rendered.image);
    if (rendered.hasGaps) {
        painter.setPen(withAlpha(markColour(), 0.7));
        painter.drawText(timeArea().adjusted(0, 8, -10, 0), Qt::AlignRight | Qt::AlignTop, tr("Reading the audio…"));
    }
}

} // namespace earmark
