#pragma once

#include "timeline/widgets/track.h"

#include <QLabel>
#include <QPointer>

namespace earmark {

/// The time under the pointer, and what the track there shows: frequency and level. Empty away from the tracks.
class CursorReadout : public QLabel {
    Q_OBJECT

public:
    explicit CursorReadout(TimelineState& state, QWidget* parent = nullptr);

    void watch(Track* track) { track->installEventFilter(this); }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    const Viewport& m_viewport;
    QPointer<Track> m_track; ///< The one under the pointer
    QPointF m_position;
};

} // namespace earmark
