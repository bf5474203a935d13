#pragma once

#include "timeline/lanes/lane_layout.h"
#include "timeline/widgets/track.h"

class QScrollBar;

namespace earmark {

class Notice;

/// A lane for each class, with people's events above and the model's scores and proposals below. Named "lanes".
class LanesView : public Track {
    Q_OBJECT

public:
    /// The caller lays out the scroll bar. The action is offered while there is no lane.
    LanesView(TimelineState& state, QScrollBar* scrollBar, QAction* addClass, QWidget* parent = nullptr);

    // Where to click. The point lies outside the widget if that lane or time is out of view.

    /// On the event at that sample, if there is one.
    QPoint eventPoint(Id classId, std::int64_t sample) const;
    QPoint proposalPoint(Id classId, std::int64_t sample) const;

    void revealLane(earmark::Id classId);

    /// As high as all lanes together.
    QSize sizeHint() const override;

signals:
    void sizeHintChanged();
    void laneMenuRequested(QPoint globalPosition, earmark::Id classId);

protected:
    void paintContent(QPainter& painter) override;
    std::unique_ptr<Gesture> gestureAt(QPointF position, Qt::KeyboardModifiers modifiers) override;
    Qt::CursorShape cursorAt(QPointF position) const override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rebuild();
    void updateScrollBar();
    QString describe(const LaneHit& hit) const;

    LaneLayout m_layout;
    QScrollBar* m_scrollBar;
    Notice* m_notice;
};

} // namespace earmark
