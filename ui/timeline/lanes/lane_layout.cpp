#include "timeline/lanes/lane_layout.h"

#include "timeline/widgets/appearance.h"

namespace earmark {
namespace {

constexpr int padding = 3;
constexpr int mostRows = 8;
constexpr int lowestRowHeight = 9;
constexpr double narrowestItem = 3;
constexpr double pointWidth = 11;
constexpr double narrowestGrip = 8;
constexpr double edgeGrip = 5;

/// Sets reach, row and rows, and returns the most rows that any group of overlapping items takes.
int stack(std::vector<LaneItem>& items)
{
    std::ranges::sort(items, {}, &LaneItem::item);
    int deepest = 1;
    std::int64_t reach = 0;
    for (auto first = items.begin(); first != items.end();) {
        std::vector<std::int64_t> rowEnds;
        auto next = first;
        for (; next != items.end() && (next == first || next->item.span.start < reach); ++next) {
            const SampleSpan span = next->item.span;
            auto row = std::ranges::min_element(rowEnds);
            if (row == rowEnds.end() || (*row > span.start && rowEnds.size() < mostRows))
                row = rowEnds.insert(rowEnds.end(), 0);
            *row = std::max({*row, span.end, span.start + 1});
            next->row = static_cast<int>(row - rowEnds.begin());
            next->reach = reach = std::max(reach, *row);
        }
        const int rows = static_cast<int>(rowEnds.size());
        for (; first != next; ++first)
            first->rows = rows;
        deepest = std::max(deepest, rows);
    }
    return deepest;
}

/// A narrow event has its edges outside, so that it can still be moved.
LaneHit::Part partAt(const Item& item, const QRectF& rect, double x)
{
    if (!item.isEvent() || item.span.isEmpty())
        return LaneHit::Part::Body;
    const double body = std::max(narrowestGrip, rect.width() - 2 * edgeGrip);
    if (std::abs(x - rect.center().x()) <= body / 2)
        return LaneHit::Part::Body;
    return x < rect.center().x() ? LaneHit::Part::StartEdge : LaneHit::Part::EndEdge;
}

} // namespace

LaneLayout::LaneLayout(const Document& document, const Viewport& viewport) : m_document(document), m_viewport(viewport)
{
}

void LaneLayout::rebuild(int textHeight)
{
    std::map<Id, std::vector<LaneItem>> events;
    for (const Event& event : m_document.labels().events)
        events[event.classId].push_back({.item = Item::of(event), .note = event.note});
    std::map<Id, std::vector<LaneItem>> proposals;
    for (const Proposal& proposal : m_document.prediction().proposals) {
        proposals[proposal.classId].push_back(
            {.item = Item::of(proposal), .confidence = proposal.confidence, .isOpen = proposal.isOpen});
    }

    m_lanes.clear();
    m_knownTime.clear();
    const auto addLane = [&](Id classId, const QString& name, int classIndex) {
        Lane lane{.classId = classId,
                  .name = name,
                  .key = classKey(classIndex),
                  .colour = classColour(m_document, classId),
                  .events = std::move(events[classId]),
                  .proposals = std::move(proposals[classId]),
                  .top = height()};
        stack(lane.proposals);
        lane.eventsHeight = std::max(textHeight + 2, stack(lane.events) * lowestRowHeight);
        if (!lane.proposals.empty() || m_document.prediction().scores.contains(classId))
            lane.scoresHeight = textHeight + 8;
        // Without scores, a strip stays free under the events, to start an overlapping one in.
        lane.height = lane.eventsHeight + std::max(lane.scoresHeight, 2 * padding) + 3 * padding;
        m_lanes.push_back(std::move(lane));
    };
    for (int index = 0; const SoundClass& soundClass : m_document.classes())
        addLane(soundClass.id, soundClass.name, index++);
    if (events.contains(0))
        addLane(0, className(m_document, 0), -1);
}

const Lane* LaneLayout::laneOf(Id classId) const
{
    const auto found = std::ranges::find(m_lanes, classId, &Lane::classId);
    return found == m_lanes.end() ? nullptr : &*found;
}

const Lane* LaneLayout::laneNear(double y) const
{
    const auto after = std::ranges::upper_bound(m_lanes, std::max(0.0, y + m_scroll), {}, &Lane::top);
    return m_lanes.empty() ? nullptr : &*std::prev(after);
}

QRect LaneLayout::laneRect(const Lane& lane) const
{
    return {Viewport::left, lane.top - m_scroll, m_viewport.right() - Viewport::left, lane.height};
}

QRect LaneLayout::eventsRect(const Lane& lane) const
{
    const QRect whole = laneRect(lane);
    return {whole.left(), whole.top() + padding, whole.width(), lane.eventsHeight};
}

QRect LaneLayout::scoresRect(const Lane& lane) const
{
    const QRect events = eventsRect(lane);
    return {events.left(), events.bottom() + 1 + padding, events.width(), lane.scoresHeight};
}

QRectF LaneLayout::itemRect(const Lane& lane, const LaneItem& item) const
{
    const QRect area = item.item.isEvent() ? eventsRect(lane) : scoresRect(lane);
    const double start = m_viewport.paintedXOf(item.item.span.start);
    const double end = m_viewport.paintedXOf(item.item.span.end);
    const double width = std::max(end - start, item.item.span.isEmpty() ? pointWidth : narrowestItem);
    const int rowHeight = area.height() / item.rows;
    return {(start + end - width) / 2, static_cast<double>(area.top() + item.row * rowHeight), width,
            static_cast<double>(rowHeight)};
}

std::span<const LaneItem> LaneLayout::itemsBetween(const std::vector<LaneItem>& items, double left, double right) const
{
    const auto first = std::ranges::lower_bound(items, m_viewport.sampleAt(left - pointWidth), {}, &LaneItem::reach);
    const auto end = std::ranges::upper_bound(first, items.end(), m_viewport.sampleAt(right + pointWidth), {},
                                              [](const LaneItem& item) { return item.item.span.start; });
    return {first, end};
}

LaneHit LaneLayout::hitTest(QPointF position) const
{
    if (position.y() + m_scroll >= height() || m_lanes.empty())
        return {};
    LaneHit hit{.lane = laneNear(position.y())};
    if (position.x() < Viewport::left)
        return {.lane = hit.lane, .part = LaneHit::Part::Header};

    // The nearest item wins, and of several under the pointer the narrowest, which has no other place to be clicked.
    std::pair best(edgeGrip, 0.0);
    for (const auto* items : {&hit.lane->events, &hit.lane->proposals}) {
        for (const LaneItem& item : itemsBetween(*items, position.x(), position.x())) {
            const QRectF rect = itemRect(*hit.lane, item);
            const std::pair rank(std::max({0.0, rect.left() - position.x(), position.x() - rect.right()}),
                                 rect.width());
            if (rect.top() <= position.y() && position.y() < rect.bottom() && rank < best) {
                best = rank;
                hit.item = &item;
                hit.part = partAt(item.item, rect, position.x());
            }
        }
    }
    return hit;
}

const SampleSpans& LaneLayout::knownTime(Id classId) const
{
    if (!m_knownTime.contains(classId))
        m_knownTime[classId] = m_document.labels().known(classId);
    return m_knownTime[classId];
}

} // namespace earmark
