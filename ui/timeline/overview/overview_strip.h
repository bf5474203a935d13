#pragma once

#include "timeline/state/timeline_state.h"

#include <QWidget>

namespace earmark {

/// The whole recording in three rows: its sound, its events and what is checked. The view is a window over them,
/// which the mouse moves.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    enum class Row { Sound, Events, Checked };

    explicit OverviewStrip(TimelineState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QRect rowRect(Row row) const;
    double xOf(double sample) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double samplesPerPixel() const;
    double sampleAt(double x) const { return (x - Viewport::left) * samplesPerPixel(); }
    int thinRowHeight() const;
    QRect windowRect() const;
    void invalidate();
    void followPlayhead();
    void paintContent(QPainter& painter);

    TimelineState& m_state;
    QPixmap m_content;
    QImage m_events; ///< One row of pixels, as is the next; null when the labels have changed
    QImage m_checked;
    std::int64_t m_paintedLength = 0;
    std::optional<int> m_playheadX;
    std::optional<double> m_grabbedAfterStart; ///< In samples; not set after a press in the header
};

} // namespace earmark
