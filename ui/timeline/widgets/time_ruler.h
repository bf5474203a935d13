#pragma once

#include "timeline/widgets/track.h"

namespace earmark {

/// Ticks and times. Its header is a clock that shows the playhead, or else the cursor.
class TimeRuler : public Track {
    Q_OBJECT

public:
    explicit TimeRuler(TimelineState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintContent(QPainter& painter) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect clockArea() const;
};

} // namespace earmark
