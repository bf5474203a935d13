#pragma once

#include "timeline/commands/event_edits.h"
#include "timeline/commands/labelling_state.h"

#include <QColor>
#include <QRectF>

#include <span>

namespace earmark {

/// Small, since a frame may pass over all of them.
struct LaneItem {
    static constexpr std::size_t mostRows = 8;

    Item item;
    std::int64_t reach = 0;  ///< The latest end of this item and of all before it
    std::uint32_t index = 0; ///< Among the document's events or proposals
    std::uint8_t row = 0;    ///< Items that overlap share the height of the lane
    std::uint8_t rows = 1;
    bool isOpen = true;
};

struct Lane {
    Id classId = 0;
    QString name;
    QString key;
    QColor colour;
    std::vector<LaneItem> events; ///< By start
    std::vector<LaneItem> proposals;
    int top = 0;
    int padding = 0;
    int eventsHeight = 0;
    int scoresHeight = 0; ///< 0 without scores and proposals
    int height = 0;
};

/// What is under the pointer. Its pointers do not outlive the next change of the document.
struct LaneHit {
    enum class Part { Header, Space, Item, Threshold };

    const Lane* lane = nullptr;
    const LaneItem* item = nullptr;
    Part part = Part::Space;
    Ends ends = Ends::Both; ///< Of an item
};

struct DraggedThreshold {
    Id classId = 0;
    double value = 0;
    double x = 0;
};

/// The ends that a drag from this place moves, along one side of an event. Nothing far from it.
/// A narrow event has its edges outside, so that it can still be moved.
Ends endsAt(double place, double first, double last);

/// Sorts the document's events and proposals into lanes, and knows where each is in the lanes widget.
class LaneLayout : public QObject {
    Q_OBJECT

public:
    explicit LaneLayout(TimelineState& state);

    /// Reads the document again, in O(n).
    void rebuild(int textHeight);

    /// Keeps the lane from being hidden as empty, until another recording is shown.
    void keepLane(Id classId) { m_keptLanes.insert(classId); }
    void setScroll(int pixels) { m_scroll = pixels; }

    const std::vector<Lane>& lanes() const { return m_lanes; }
    int height() const { return m_lanes.empty() ? 0 : m_lanes.back().top + m_lanes.back().height; }
    const Lane* laneOf(Id classId) const;

    /// The nearest; null only if there is none.
    const Lane* laneNear(double y) const;

    // Without the header.
    QRect laneRect(const Lane& lane) const;
    QRect eventsRect(const Lane& lane) const;
    QRect scoresRect(const Lane& lane) const;

    /// At least a few pixels wide, even for a point.
    QRectF itemRect(const Lane& lane, const LaneItem& item) const;

    /// All items that show between these x, and maybe a few more, in O(log n).
    std::span<const LaneItem> itemsBetween(const std::vector<LaneItem>& items, double left, double right) const;

    LaneHit hitTest(QPointF position) const;

    /// Where the class is present or absent. Worked out on first use, since most of many lanes are out of sight.
    const SampleSpans& knownTime(Id classId) const;

    const std::optional<DraggedThreshold>& draggedThreshold() const { return m_draggedThreshold; }
    void setDraggedThreshold(std::optional<DraggedThreshold> dragged);

signals:
    void thresholdDragged();

private:
    void measure(Lane& lane, int textHeight) const;
    bool isOnThreshold(const Lane& lane, QPointF position) const;

    const Document& m_document;
    const Viewport& m_viewport;
    const Selection& m_selection;
    const LabellingState& m_labelling;
    std::set<Id> m_keptLanes;
    std::optional<DraggedThreshold> m_draggedThreshold;
    std::vector<Lane> m_lanes;
    mutable std::map<Id, SampleSpans> m_knownTime;
    int m_scroll = 0;
};

} // namespace earmark
