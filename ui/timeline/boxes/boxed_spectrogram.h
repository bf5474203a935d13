#pragma once

#include "timeline/boxes/box_painter.h"
#include "timeline/spectrogram/spectrogram_view.h"

namespace earmark {

/// The spectrogram with time-frequency boxes over it. They have a layer of their own, so that selecting or dragging one
/// does not paint the spectrogram again.
class BoxedSpectrogram : public SpectrogramView {
    Q_OBJECT

public:
    explicit BoxedSpectrogram(TimelineState& state, QWidget* parent = nullptr);

protected:
    std::unique_ptr<Gesture> gestureAt(QPointF position, Qt::KeyboardModifiers modifiers) override;
    Qt::CursorShape cursorAt(QPointF position) const override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void invalidateBoxes();
    void paintRectangle(QPainter& painter) const;

    BoxLayout m_layout;
    BoxPainter m_painter;
    const QImage* m_boxes = nullptr;
    QSize m_paintedPixels; ///< Invalid while the boxes need painting again
};

} // namespace earmark
