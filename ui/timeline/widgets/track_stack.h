#pragma once

#include "timeline/state/timeline_state.h"

#include <QSplitter>

namespace earmark {

class LanesView;

/// The overview, the ruler, the waveform, the spectrogram and the time scroll bar above the lanes. The lanes get the
/// height that they need until a person moves the divider.
class TrackStack : public QSplitter {
    Q_OBJECT

public:
    TrackStack(TimelineState& state, QAction* addClass, QWidget* parent = nullptr);

    LanesView* lanes() const { return m_lanes; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitLanes();

    LanesView* m_lanes;
    bool m_isDividerMoved = false;
};

} // namespace earmark
