#include "timeline/lanes/lane_layout.h"

#include "timeline/lanes/lane_symbols.h"
#include "timeline/lanes/thresholds.h"
#include "timeline/lanes/time_index.h"
#include "timeline/widgets/appearance.h"

#include <unordered_map>

namespace earmark {
namespace {

constexpr std::size_t mostCompactRows = 3;
constexpr int lowestRowHeight = 9;
constexpr double narrowestItem = 3;
constexpr double pointWidth = 11;
constexpr double narrowestGrip = 8;
constexpr double edgeGrip = 5;
constexpr double thresholdGrip = 3;

/// Sets reach, row and rows, and returns the most rows that any group of overlapping items takes.
int stack(std::vector<LaneItem>& items, std::size_t rowLimit)
{
    std::vector<std::int64_t> rowEnds;
    int deepest = 1;
    std::int64_t reach = 0;
    for (auto first = items.begin(); first != items.end();) {
        rowEnds.clear();
        auto next = first;
        for (; next != items.end() && (next == first || next->item.span.start < reach); ++next) {
            const SampleSpan span = next->item.span;
            auto row = std::ranges::min_element(rowEnds);
            if (row == rowEnds.end() || (*row > span.start && rowEnds.size() < rowLimit))
                row = rowEnds.insert(rowEnds.end(), 0);
            *row = std::max({*row, span.end, span.start + 1});
            next->row = static_cast<std::uint8_t>(row - rowEnds.begin());
            next->reach = reach = std::max(reach, *row);
        }
        const int rows = static_cast<int>(rowEnds.size());
        for (; first != next; ++first)
            first->rows = static_cast<std::uint8_t>(rows);
        deepest = std::max(deepest, rows);
    }
    return deepest;
}

} // namespace

Ends endsAt(double place, double first, double last)
{
    const double offset = place - (first + last) / 2;
    const double body = std::max(narrowestGrip, last - first - 2 * edgeGrip);
    if (std::abs(offset) <= body / 2)
        return Ends::Both;
    if (std::abs(offset) > std::max(body, last - first) / 2 + edgeGrip)
        return Ends::None;
    return offset < 0 ? Ends::Start : Ends::End;
}

LaneLayout::LaneLayout(TimelineState& state)
    : m_document(state.document),
      m_viewport(state.viewport),
      m_selection(state.selection),
      m_labelling(LabellingState::of(state))
{
    connect(&m_document, &Document::currentRecordingChanged, this, [this] { m_keptLanes.clear(); });
    connect(&m_labelling, &LabellingState::changed, this, [this] { m_keptLanes.clear(); });
}

void LaneLayout::rebuild(int textHeight)
{
    std::unordered_map<Id, Lane> byClass;
    for (std::uint32_t index = 0; const Event& event : m_document.labels().events)
        byClass[event.classId].events.push_back({.item = Item::of(event), .index = index++});
    for (std::uint32_t index = 0; const Proposal& proposal : m_document.prediction().proposals) {
        byClass[proposal.classId].proposals.push_back(
            {.item = Item::of(proposal), .index = index++, .isOpen = proposal.isOpen});
    }

    m_lanes.clear();
    m_knownTime.clear();
    const auto addLane = [&](Id classId, const QString& key) {
        Lane& lane = byClass[classId];
        lane.classId = classId;
        lane.name = className(m_document, classId);
        lane.key = key;
        lane.colour = classColour(m_document, classId);
        lane.top = height();
        measure(lane, textHeight);
        m_lanes.push_back(std::move(lane));
        keepLane(classId);
    };
    keepLane(m_selection.currentClass());
    for (int index = 0; const SoundClass& soundClass : m_document.classes()) {
        if (!m_labelling.hidesEmptyLanes() || byClass.contains(soundClass.id) || m_keptLanes.contains(soundClass.id))
            addLane(soundClass.id, m_labelling.keyOfClass(index));
        ++index;
    }
    if (byClass.contains(0))
        addLane(0, {});
}

void LaneLayout::measure(Lane& lane, int textHeight) const
{
    const bool isCompact = m_labelling.hasCompactLanes();
    const bool hasScores = !lane.proposals.empty() || m_document.prediction().scores.contains(lane.classId);
    const std::size_t rowLimit = isCompact ? mostCompactRows : LaneItem::mostRows;
    const int rows = stack(lane.events, rowLimit);
    stack(lane.proposals, rowLimit);
    lane.padding = isCompact ? 1 : 3;
    if (isCompact) {
        lane.eventsHeight = hasScores ? lowestRowHeight : textHeight - 3;
        lane.scoresHeight = hasScores ? textHeight - 2 : 0;
    } else {
        lane.eventsHeight = std::max(textHeight + 2, rows * lowestRowHeight);
        lane.scoresHeight = hasScores ? textHeight + 8 : 0;
    }
    // Without scores, a strip stays free under the events, to start an overlapping one in.
    lane.height = lane.eventsHeight + std::max(lane.scoresHeight, 2 * lane.padding) + 3 * lane.padding;
}

void LaneLayout::setDraggedThreshold(std::optional<DraggedThreshold> dragged)
{
    m_draggedThreshold = dragged;
    emit thresholdDragged();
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
    return {whole.left(), whole.top() + lane.padding, whole.width(), lane.eventsHeight};
}

QRect LaneLayout::scoresRect(const Lane& lane) const
{
    const QRect events = eventsRect(lane);
    return {events.left(), events.bottom() + 1 + lane.padding, events.width(), lane.scoresHeight};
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
    return entriesIn(items, {m_viewport.sampleAt(left - pointWidth), m_viewport.sampleAt(right + pointWidth)});
}

bool LaneLayout::isOnThreshold(const Lane& lane, QPointF position) const
{
    const auto threshold = thresholdOf(m_document, lane.classId);
    if (!threshold || position.x() < Viewport::left - LaneSymbols::handleWidth)
        return false;
    const double grip = position.x() < Viewport::left ? 2 * thresholdGrip : thresholdGrip;
    return std::abs(position.y() - LaneSymbols::heightOfScore(scoresRect(lane), *threshold)) <= grip;
}

LaneHit LaneLayout::hitTest(QPointF position) const
{
    if (position.y() + m_scroll >= height() || m_lanes.empty())
        return {};
    LaneHit hit{.lane = laneNear(position.y())};
    if (isOnThreshold(*hit.lane, position))
        hit.part = LaneHit::Part::Threshold;
    else if (position.x() < Viewport::left)
        hit.part = LaneHit::Part::Header;
    if (position.x() < Viewport::left)
        return hit;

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
                hit.part = LaneHit::Part::Item;
                const bool hasEdges = item.item.isEvent() && !item.item.span.isEmpty();
                hit.ends = hasEdges ? endsAt(position.x(), rect.left(), rect.right()) : Ends::Both;
            }
        }
    }
    return hit;
}

const SampleSpans& LaneLayout::knownTime(Id classId) const
{
    if (const auto found = m_knownTime.find(classId); found != m_knownTime.end())
        return found->second;
    // Only what bears on this class, so that fifty lanes do not each pass over all events.
    RecordingLabels relevant;
    for (const Lane* lane : {laneOf(classId), laneOf(0)}) {
        for (const LaneItem& event : lane != nullptr ? std::span(lane->events) : std::span<const LaneItem>())
            relevant.events.push_back({.classId = lane->classId, .span = event.item.span});
    }
    if (const auto checked = m_document.labels().checked.find(classId); checked != m_document.labels().checked.end())
        relevant.checked.insert(*checked);
    return m_knownTime[classId] = relevant.known(classId);
}

} // namespace earmark
