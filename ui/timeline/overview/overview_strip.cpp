#include "timeline/overview/overview_strip.h"

#include "timeline/overview/label_rows.h"
#include "timeline/waveform/peak_columns.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/wheel.h"

#include <QPainter>

namespace earmark {
namespace {

constexpr int margin = 3;
constexpr int narrowestWindow = 5;
constexpr double smallFontScale = 0.85;
constexpr double viewsPerNotch = 0.5;

QFont smallerThan(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * smallFontScale);
    return font;
}

} // namespace

OverviewStrip::OverviewStrip(TimelineState& state, QWidget* parent) : QWidget(parent), m_state(state)
{
    setObjectName("overview");
    setAccessibleName(tr("Overview of the recording"));
    setToolTip(tr("The whole recording. Click or drag to move the view."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    for (const auto signal :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::classesChanged}) {
        connect(&state.document, signal, this, [this] {
            m_events = {};
            invalidate();
        });
    }
    connect(&state, &TimelineState::audioChanged, this, &OverviewStrip::invalidate);
    connect(&state.peaks, &PeakStore::peaksArrived, this, &OverviewStrip::invalidate);
    connect(&state.viewport, &Viewport::changed, this, qOverload<>(&QWidget::update));
    connect(&state.player, &Player::positionChanged, this, &OverviewStrip::followPlayhead);
}

int OverviewStrip::thinRowHeight() const
{
    return QFontMetrics(smallerThan(font())).height() - 1;
}

QSize OverviewStrip::sizeHint() const
{
    return {2 * Viewport::left, 4 * thinRowHeight() + 2 * margin};
}

QRect OverviewStrip::rowRect(Row row) const
{
    const int thin = thinRowHeight();
    const int top = row == Row::Sound ? 0 : row == Row::Events ? 2 * thin : 3 * thin;
    return {Viewport::left, margin + top, width() - Viewport::left, (row == Row::Sound ? 2 * thin : thin) - 1};
}

double OverviewStrip::samplesPerPixel() const
{
    return static_cast<double>(m_state.viewport.recordingLength()) / std::max(1, width() - Viewport::left);
}

double OverviewStrip::xOf(double sample) const
{
    return Viewport::left + sample / samplesPerPixel();
}

QRect OverviewStrip::windowRect() const
{
    const Span<double> window = m_state.viewport.window();
    const int length = std::max(narrowestWindow, qRound(window.length() / samplesPerPixel()));
    const int start = qRound(xOf((window.start + window.end) / 2) - length / 2.0);
    return {std::max(Viewport::left, std::min(start, width() - length)), 1, length, height() - 3};
}

void OverviewStrip::invalidate()
{
    m_content = {};
    update();
}

void OverviewStrip::followPlayhead()
{
    const auto position = m_state.player.position();
    const auto x = position ? std::optional(qRound(xOf(static_cast<double>(*position)))) : std::nullopt;
    if (std::exchange(m_playheadX, x) != x)
        update();
}

void OverviewStrip::paintContent(QPainter& painter)
{
    painter.setFont(smallerThan(font()));
    painter.setPen(mutedText(palette()));
    for (const auto& [row, name] : {std::pair(Row::Sound, tr("Whole recording")), std::pair(Row::Events, tr("Events")),
                                    std::pair(Row::Checked, tr("Checked"))}) {
        const QRect area = rowRect(row);
        painter.fillRect(area, palette().color(QPalette::Base));
        painter.drawText(QRect(0, area.top(), Viewport::left - 9, area.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, name);
    }

    // The root lets quiet stretches show beside one loud knock.
    const PeakPyramid& peaks = m_state.peaks.whole();
    const float loudest = std::max(peaks.peakOf(peaks.covered()).magnitude(), std::numeric_limits<float>::min());
    paintPeakColumns(painter, rowRect(Row::Sound), mutedText(palette()), {0, static_cast<double>(m_paintedLength)},
                     [&](SampleSpan span) {
                         const Peak peak = peaks.peakOf(span);
                         const float height = std::sqrt(peak.magnitude() / loudest);
                         return peak.isEmpty() ? peak : Peak{-height, height};
                     });

    const int columns = std::max(1, rowRect(Row::Events).width());
    if (m_events.width() != columns) {
        m_events = eventRow(m_state.document, columns);
        m_checked = checkedRow(m_state.document, columns, mutedText(palette()));
    }
    painter.drawImage(rowRect(Row::Events).adjusted(0, 1, 0, -1), m_events);
    painter.drawImage(rowRect(Row::Checked).adjusted(0, 2, 0, -2), m_checked);
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (std::exchange(m_paintedLength, m_state.viewport.recordingLength()) != m_state.viewport.recordingLength()) {
        m_events = {};
        m_content = {};
    }
    if (const QSize pixels = size() * devicePixelRatioF(); m_content.size() != pixels) {
        m_content = QPixmap(pixels);
        m_content.setDevicePixelRatio(devicePixelRatioF());
        m_content.fill(palette().color(QPalette::Window));
        QPainter content(&m_content);
        paintContent(content);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_content);
    painter.setPen(QPen(accentColour(palette()), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(withAlpha(accentColour(palette()), m_state.viewport.canZoomOut() ? 0.18 : 0));
    painter.drawRect(QRectF(windowRect()).adjusted(0, 0, -1, 0));
    if (m_playheadX)
        painter.fillRect(*m_playheadX - 1, 0, 2, height(), playheadColour);
}

void OverviewStrip::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_events = {};
        invalidate();
    }
    QWidget::changeEvent(event);
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    const Span<double> window = m_state.viewport.window();
    const bool isOnWindow = windowRect().contains(event->position().toPoint());
    m_grabbedAfterStart = isOnWindow ? sampleAt(event->position().x()) - window.start : window.length() / 2;
    if (event->position().x() < Viewport::left)
        m_grabbedAfterStart.reset();
    mouseMoveEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grabbedAfterStart && event->buttons().testFlag(Qt::LeftButton))
        m_state.viewport.scrollTo(sampleAt(event->position().x()) - *m_grabbedAfterStart);
}

void OverviewStrip::wheelEvent(QWheelEvent* event)
{
    const Span<double> window = m_state.viewport.window();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_state.viewport.zoom(zoomFactorOf(*event), (window.start + window.end) / 2);
    else
        m_state.viewport.scrollTo(window.start - notchesOf(*event) * viewsPerNotch * window.length());
}

} // namespace earmark
