#pragma once

#include "timeline/commands/event_edits.h"
#include "timeline/state/timeline_state.h"

#include <QRectF>
#include <QRgb>

namespace earmark {

/// An event that has a band. Small, since a frame may pass over all of them.
struct Box {
    Item item;
    std::int64_t reach = 0;  ///< The latest end of this box and of all before it
    std::uint32_t index = 0; ///< Among the document's events
    QRgb colour = 0;

    // Positions on the frequency axis, at most a little outside the view.
    float top = 0;
    float bottom = 0;
};

struct BoxHit {
    const Event* event = nullptr; ///< Does not outlive the next change of the document
    bool isSelected = false;      ///< As an item. Only then can it be dragged, so that a new box can start inside it.
    Ends time = Ends::Both;
    Ends band = Ends::Both;
};

/// Knows where the boxes are on the spectrogram. After a change it works that out again when it is next asked.
class BoxLayout : public QObject {
    Q_OBJECT

public:
    explicit BoxLayout(const TimelineState& state);

    /// All that show between these x, and maybe a few more, in O(log n).
    std::span<const Box> boxesBetween(double left, double right) const;

    /// For an event that has a band but need not be in the document.
    Box boxOf(const Event& event) const;

    QRectF rectOf(SampleSpan span, FrequencyBand band, int height) const;

    /// A selected box wins, and otherwise the smallest, which has no other place to be clicked.
    BoxHit hitTest(QPointF position, int height) const;

signals:
    void changed();

private:
    void place(Box& box, FrequencyBand band) const;
    void rebuild() const;

    const TimelineState& m_state;
    mutable std::vector<Box> m_boxes; ///< By start
    mutable bool m_isStale = true;
};

} // namespace earmark
