#include "probing_pages/frame_preview.h"

#include "timeline/spectrogram/spectrogram_image.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr double shownSeconds = 3;
constexpr int restMilliseconds = 40;
constexpr int markHeight = 5;

} // namespace

FramePreview::FramePreview(QWidget* parent) : QWidget(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("Spectrogram around the frame"));
    setMinimumHeight(150);
    m_axis.setScale(m_display->scale);
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &FramePreview::openAudio);
    connect(&m_tiles, &TileStore::tileArrived, this, &FramePreview::redraw);
    connect(&m_tiles, &TileStore::failed, this, &FramePreview::fail);
    connect(&m_opening, &BackgroundTask::finished, this, &FramePreview::fail);
}

void FramePreview::setPlace(std::optional<FramePlace> place, const QString& remark)
{
    if (!place || !m_place || place->recording != m_place->recording) {
        m_opening.cancel();
        m_tiles.setSource(nullptr, 0);
        m_isOpen = false;
        m_error.clear();
        m_rest.start();
    }
    m_place = std::move(place);
    m_remark = remark;
    setAccessibleDescription(caption().join('\n'));
    redraw();
}

void FramePreview::openAudio()
{
    if (!m_place)
        return;
    m_opening.start([this, recording = m_place->recording](Reporter&, const BackgroundTask::Post& post) {
        post([this, audio = std::make_shared<SampleSource>(recording.path), length = recording.length] {
            m_tiles.setSource(audio, length);
            m_axis.reset(audio->sampleRate());
            m_isOpen = true;
            redraw();
        });
    });
}

void FramePreview::fail(const QString& message)
{
    m_error = message;
    update();
}

void FramePreview::redraw()
{
    m_picture = {};
    update();
}

void FramePreview::resizeEvent(QResizeEvent* /*event*/)
{
    redraw();
}

QStringList FramePreview::caption() const
{
    if (!m_place)
        return {};
    const Recording& recording = m_place->recording;
    return {tr("%1 at %2").arg(recording.name, timeText(recording.seconds(m_place->frame.start))), m_remark};
}

QRect FramePreview::pictureArea() const
{
    return rect().adjusted(0, 2 * fontMetrics().height() + 4, 0, -markHeight - 1);
}

Span<double> FramePreview::shownSamples() const
{
    const auto whole = static_cast<double>(m_place->recording.length);
    const double length = std::min(shownSeconds * m_place->recording.sampleRate, whole);
    const double start = std::clamp(static_cast<double>(m_place->frame.start) - length / 2, 0.0, whole - length);
    return {start, start + length};
}

void FramePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    int top = 0;
    for (const QString& line : caption()) {
        painter.drawText(QRect(0, top, width(), fontMetrics().height()), Qt::TextSingleLine,
                         fontMetrics().elidedText(line, Qt::ElideMiddle, width()));
        top += fontMetrics().height();
    }
    const QRect area = m_place ? pictureArea() : rect();
    painter.fillRect(area, palette().base());
    if (!m_place || !m_error.isEmpty()) {
        painter.setPen(mutedText(palette()));
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                         m_place ? m_error : tr("Point at a frame to see its spectrogram.\nClick it to hear it."));
        return;
    }
    if (!m_isOpen)
        return;
    if (m_picture.isNull()) {
        const QSize pixels = area.size() * devicePixelRatioF();
        const Span<double> shown = shownSamples();
        m_tiles.request(zoomLevelFor(shown.length() / pixels.width()), {qRound64(shown.start), qRound64(shown.end)});
        const auto rendered =
            renderSpectrogram(m_tiles, shown, m_axis, colourTable(m_display->colourMap, m_tiles.contrast()), pixels);
        m_picture = rendered.image;
        m_isWhole = !rendered.hasGaps;
    }
    painter.drawImage(area, m_picture);
    paintFrequencies(painter);
    paintMarks(painter);
}

void FramePreview::paintFrequencies(QPainter& painter) const
{
    const QRect area = pictureArea();
    int lowestFree = area.bottom();
    for (const double share : {0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8}) {
        const double hertz = roundStep(share * m_axis.highest());
        const QString text = frequencyText(hertz);
        QRect box(QPoint(area.left(), 0), fontMetrics().size(Qt::TextSingleLine, text) + QSize(4, 0));
        box.moveTop(area.top() + qRound(m_axis.positionOf(hertz) * area.height()) - box.height() / 2);
        if (hertz >= m_axis.highest() || box.bottom() > lowestFree || box.top() < area.top())
            continue;
        painter.fillRect(box, withAlpha(palette().base().color(), 0.7));
        painter.drawText(box, Qt::AlignCenter, text);
        lowestFree = box.top() - box.height();
    }
}

void FramePreview::paintMarks(QPainter& painter) const
{
    const QRect area = pictureArea();
    const Span<double> shown = shownSamples();
    const auto xOf = [&](std::int64_t sample) {
        return qRound(std::clamp((static_cast<double>(sample) - shown.start) / shown.length(), 0.0, 1.0) *
                      area.width());
    };
    if (!m_place->event.isEmpty()) {
        const int left = xOf(m_place->event.start);
        painter.fillRect(left, height() - markHeight, std::max(1, xOf(m_place->event.end) - left), markHeight,
                         accentColour(palette()));
    }
    painter.setPen(QColor(playheadColour));
    const int left = xOf(m_place->frame.start);
    painter.drawRect(left - 1, area.top(), xOf(m_place->frame.end) - left + 1, area.height() - 1);
}

} // namespace earmark
