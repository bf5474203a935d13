#pragma once

#include "timeline/state/selection.h"
#include "timeline/state/viewport.h"

#include <QColor>
#include <QRectF>

#include <span>

namespace earmark {

struct LaneItem {
    Item item;
    QString note;
    double confidence = 0;
    bool isOpen = true;
    int row = 0; ///< Events that overlap share the height of the lane
    int rows = 1;
    std::int64_t reach = 0; ///< The latest end of this item and of all before it
};

struct Lane {
    Id classId = 0;
    QString name;
    QString key;
    QColor colour;
    std::vector<LaneItem> events; ///< By start
    std::vector<LaneItem> proposals;
    int top = 0;
    int eventsHeight = 0;
    int scoresHeight = 0; ///< 0 unless the model knows the class
    int height = 0;
};

/// What is under the pointer. Its pointers do not outlive the next change of the document.
struct LaneHit {
    enum class Part { Header, Space, Body, StartEdge, EndEdge };

    const Lane* lane = nullptr;
    const LaneItem* item = nullptr;
    Part part = Part::Space;
};

/// Sorts the document's events and proposals into lanes, and knows where each is in the lanes widget.
class LaneLayout {
public:
    LaneLayout(const Document& document, const Viewport& viewport);

    /// Reads the document again, in O(n log n).
    void rebuild(int textHeight);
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

private:
    const Document& m_document;
    const Viewport& m_viewport;
    std::vector<Lane> m_lanes;
    mutable std::map<Id, SampleSpans> m_knownTime;
    int m_scroll = 0;
};

} // namespace earmark
