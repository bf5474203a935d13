#include "scenes/scene_view.h"

#include "timeline/spectrogram/frequency_ruler.h"
#include "timeline/spectrogram/spectrogram_image.h"
#include "timeline/state/viewport.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

namespace earmark {
namespace {

// As many as a scene of the usual length can need, so that the picture keeps its size from one to the next.
constexpr int fewestLanes = 3;

} // namespace

SceneView::SceneView(QWidget* parent) : QWidget(parent), m_ruler(new FrequencyRuler(m_axis, this))
{
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    setMinimumHeight(240);
    m_ruler->hide();
    m_axis.setScale(m_display->scale);
    m_tiles.setWindowLength(m_display->windowLength);
    connect(&m_axis, &FrequencyAxis::changed, this, &SceneView::invalidate);
    connect(&m_tiles, &TileStore::tileArrived, this, &SceneView::invalidate);
    connect(&m_tiles, &TileStore::failed, this, &SceneView::failed);
}

void SceneView::setScene(const Scene& scene, const QStringList& classes, const std::shared_ptr<SampleSource>& audio)
{
    m_length = std::ssize(scene.samples);
    m_tiles.setSource(audio, m_length);
    if (std::exchange(m_sampleRate, audio->sampleRate()) != audio->sampleRate())
        m_axis.reset(m_sampleRate);

    m_lanes.clear();
    QStringList heard;
    for (int index = 0; index < classes.size(); ++index) {
        if (!scene.present[index].isEmpty()) {
            m_lanes.push_back({classes[index], paletteColour(index), scene.present[index]});
            heard.append(classes[index]);
        }
    }
    setAccessibleDescription(heard.join(", "));
    m_ruler->show();
    invalidate();
}

void SceneView::setPlayhead(std::optional<std::int64_t> sample)
{
    m_playhead = sample;
    update();
}

int SceneView::laneHeight() const
{
    return std::min(fontMetrics().height() + 10,
                    height() / 2 / std::max(fewestLanes, static_cast<int>(m_lanes.size())));
}

QRect SceneView::spectrogramArea() const
{
    const int lanes = std::max(fewestLanes, static_cast<int>(m_lanes.size()));
    return rect().adjusted(Viewport::left, fontMetrics().height() + 4, 0, -lanes * laneHeight());
}

int SceneView::xOf(double sample) const
{
    return Viewport::left + qRound(sample / static_cast<double>(m_length) * spectrogramArea().width());
}

void SceneView::invalidate()
{
    m_spectrogram = {};
    m_ruler->setGeometry(0, spectrogramArea().top(), Viewport::left, spectrogramArea().height());
    update();
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_length == 0)
        return;
    paintTimes(painter);
    paintSpectrogram(painter);
    paintLanes(painter);
    if (m_playhead)
        painter.fillRect(xOf(static_cast<double>(*m_playhead)) - 1, 0, 2, height(), QColor(playheadColour));
}

void SceneView::paintSpectrogram(QPainter& painter)
{
    if (m_spectrogram.isNull()) {
        const QSize pixels = spectrogramArea().size() * devicePixelRatioF();
        const Span<double> window{0, static_cast<double>(m_length)};
        m_tiles.request(zoomLevelFor(window.length() / pixels.width()), {0, m_length});
        const ColourTable colours = colourTable(m_display->colourMap, m_tiles.contrast());
        m_spectrogram = renderSpectrogram(m_tiles, window, m_axis, colours, pixels).image;
    }
    painter.drawImage(spectrogramArea(), m_spectrogram);
}

void SceneView::paintTimes(QPainter& painter) const
{
    const double seconds = static_cast<double>(m_length) / m_sampleRate;
    const int labelWidth = fontMetrics().horizontalAdvance(timeText(seconds, 2));
    const double step = roundTimeStep(seconds / spectrogramArea().width() * 2 * labelWidth);
    painter.setPen(QPen(mutedText(palette()), 0));
    for (int tick = 0; xOf(tick * step * m_sampleRate) + labelWidth < width(); ++tick) {
        const int x = xOf(tick * step * m_sampleRate);
        painter.drawLine(x, 4, x, spectrogramArea().top());
        painter.drawText(x + 4, 2 + fontMetrics().ascent(), timeText(tick * step, step < 0.1 ? 2 : step < 1 ? 1 : 0));
    }
}

void SceneView::paintLanes(QPainter& painter) const
{
    constexpr int margin = 10;
    QFont fitting = font();
    if (laneHeight() < fontMetrics().height())
        fitting.setPixelSize(std::max(1, laneHeight() * 3 / 4));
    painter.setFont(fitting);
    painter.setPen(palette().text().color());
    const int inset = laneHeight() / 7;
    int top = spectrogramArea().bottom() + 1;
    for (const Lane& lane : m_lanes) {
        const QRect header(margin, top, Viewport::left - 2 * margin, laneHeight());
        painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(lane.name, Qt::ElideMiddle, header.width()));
        for (const SampleSpan& span : lane.events) {
            const int left = xOf(static_cast<double>(span.start));
            painter.fillRect(left, top + inset, std::max(1, xOf(static_cast<double>(span.end)) - left),
                             laneHeight() - 2 * inset, lane.colour);
        }
        top += laneHeight();
        painter.fillRect(0, top - 1, width(), 1, dividerColour(palette()));
    }
}

} // namespace earmark
