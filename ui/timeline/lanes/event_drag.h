#pragma once

#include "timeline/commands/event_edits.h"
#include "timeline/state/timeline_state.h"

class QMouseEvent;

namespace earmark {

bool isPlainLeftClick(const QMouseEvent& event);

/// What a double click on an event does.
void openEditor(TimelineState& state, Item event);

/// Resizes the event under the pointer, or moves it with all that are selected, by as much as the pointer moves.
/// It shows drafts, and touches the document only when it is dropped. A click selects the event alone.
class EventDrag : public Gesture {
public:
    void click() override;
    void drag(QPointF position) override;
    void drop() override;
    void cancel() override;
    bool isStillPossible() const override;

protected:
    struct Change {
        std::int64_t shift = 0;
        double bandShift = 0; ///< In positions of the frequency axis
        std::optional<Id> classId;
    };

    EventDrag(TimelineState& state, const Event& grabbed, Ends timeEnds, Ends bandEnds, double x);

    TimelineState& state() const { return m_state; }
    const Event& grabbed() const { return m_originals.front(); }
    bool isMove() const { return m_timeEnds == Ends::Both; }

    /// Adds what the height of the pointer means. The change comes with the shift in time.
    virtual void followHeight(Change& change, double y) const = 0;

    /// A hand that drags straight up or down wavers, and does not mean to change the time.
    void ignoreWavering(Change& change) const;

private:
    Event changed(Event event) const;

    TimelineState& m_state;
    std::vector<Event> m_originals;
    Ends m_timeEnds;
    Ends m_bandEnds;
    double m_grabbedTime;
    Change m_change;
};

} // namespace earmark
