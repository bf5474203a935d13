#pragma once

#include "timeline/widgets/track.h"

namespace earmark {

/// Which time belongs to which split. It shows only for a recording that is split into blocks.
class SplitStrip : public Track {
    Q_OBJECT

public:
    explicit SplitStrip(TimelineState& state, QWidget* parent = nullptr);

protected:
    void paintContent(QPainter& painter) override;

private:
    void followRecording();
};

} // namespace earmark
