#pragma once

#include "timeline/state/viewport.h"

#include <QPointF>
#include <QTimer>

#include <memory>

namespace earmark {

/// What one press of the mouse does. It ends in exactly one of click(), drop() and cancel().
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void click() {}
    virtual void drag(QPointF /*position*/) {}
    virtual void drop() {}
    virtual void cancel() {}

    /// Asked after each change of the document.
    virtual bool isStillPossible() const { return true; }

    /// Whether a drag beyond the edge of the view scrolls it.
    virtual bool scrolls() const { return true; }
};

/// Runs the gesture in progress: tells a click from a drag, and scrolls while a drag is beyond the edge of the view.
class DragTracker : public QObject {
    Q_OBJECT

public:
    /// A hand that clicks moves less than this.
    static constexpr double slackPixels = 4;

    explicit DragTracker(Viewport& viewport);

    bool isActive() const { return m_gesture != nullptr; }

    void press(std::unique_ptr<Gesture> gesture, QPointF position);
    void move(QPointF position);
    void release(QPointF position);
    void cancel();
    void cancelIfImpossible();

signals:
    void activeChanged();

private:
    std::unique_ptr<Gesture> takeGesture();
    void scrollTowardsPointer();

    Viewport& m_viewport;
    std::unique_ptr<Gesture> m_gesture;
    QPointF m_pressedAt;
    QPointF m_position;
    bool m_isDragging = false;
    QTimer m_scrollTimer;
};

} // namespace earmark
