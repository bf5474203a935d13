#include "timeline/widgets/cursor_readout.h"

#include "timeline/widgets/scales.h"

#include <QMouseEvent>

#include <cmath>

namespace earmark {
namespace {

constexpr int fewestDecimals = 3;
constexpr int mostDecimals = 6;
constexpr const char* separator = "   ";

} // namespace

CursorReadout::CursorReadout(TimelineState& state, QWidget* parent) : QLabel(parent), m_viewport(state.viewport)
{
    setObjectName("cursorReadout");
    setAccessibleName(tr("Time, frequency and level under the pointer"));
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setIndent(4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&state.viewport, &Viewport::changed, this, &CursorReadout::refresh);
    connect(&state.frequencies, &FrequencyAxis::changed, this, &CursorReadout::refresh);
    connect(&state.tiles, &TileStore::tileArrived, this, &CursorReadout::refresh);
    connect(&state.peaks, &PeakStore::peaksArrived, this, &CursorReadout::refresh);
}

bool CursorReadout::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        m_track = qobject_cast<Track*>(watched);
        m_position = static_cast<QMouseEvent*>(event)->position();
        refresh();
    } else if (event->type() == QEvent::Leave && watched == m_track) {
        m_track = nullptr;
        refresh();
    }
    return false;
}

void CursorReadout::refresh()
{
    if (!m_track || !m_track->timeArea().contains(m_position.toPoint())) {
        clear();
        return;
    }
    const double rate = m_viewport.sampleRate();
    const int decimals = qRound(-std::log10(m_viewport.samplesPerPixel() / rate));
    const QString time =
        timeText(m_viewport.timeAt(m_position.x()) / rate, std::clamp(decimals, fewestDecimals, mostDecimals));
    setText((QStringList{time} + m_track->readingAt(m_position)).join(separator));
}

} // namespace earmark
