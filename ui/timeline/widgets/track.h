#pragma once

#include "timeline/state/timeline_state.h"

#include <QWidget>

namespace earmark {

/// A strip of the timeline: a header, and beside it whatever the viewport shows. Its content is painted once and kept,
/// so the selection and the playhead move over it cheaply. Unless told otherwise, the mouse selects time in it.
class Track : public QWidget {
    Q_OBJECT

public:
    QRect timeArea() const { return rect().adjusted(Viewport::left, 0, 0, 0); }

    /// The point at half height.
    QPoint pointAt(std::int64_t sample) const;

    /// For the cursor read-out: what the track shows at that point, besides the time.
    virtual QStringList readingAt(QPointF /*position*/) const { return {}; }

signals:
    void menuRequested(QPoint globalPosition);

protected:
    Track(TimelineState& state, QWidget* parent);

    TimelineState& state() const { return m_state; }
    Viewport& viewport() const { return m_state.viewport; }

    /// The size of timeArea() on the screen.
    QSize timePixels() const { return timeArea().size() * devicePixelRatioF(); }

    /// Has the content painted again.
    void invalidate();

    virtual void paintContent(QPainter& painter) = 0;
    virtual QColor markColour() const;
    virtual std::unique_ptr<Gesture> gestureAt(QPointF position, Qt::KeyboardModifiers modifiers);
    virtual Qt::CursorShape cursorAt(QPointF position) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void paintSelection(QPainter& painter) const;
    void movePlayhead();
    QRect playheadRect() const;

    TimelineState& m_state;
    QPixmap m_content;
    bool m_isContentStale = true;
    QRect m_paintedPlayhead;
};

} // namespace earmark
