#include "teams/event_pairs.h"

#include <array>
#include <cmath>

namespace earmark {
namespace {

constexpr double mostSlackSeconds = 0.2;
constexpr double mostSlackOfLength = 0.25;
constexpr double pointReachSeconds = 0.05;

/// Far more than anyone can hear at once. It keeps a heap of events on one spot from taking quadratic time.
constexpr std::size_t mostSoundingAtOnce = 256;

/// At least half of what the two cover together is common to them.
template <typename Time>
bool coincide(Span<Time> a, Span<Time> b)
{
    return 2 * a.intersected(b).length() >= std::max(a.end, b.end) - std::min(a.start, b.start);
}

/// At least half of the shorter one is inside the other.
template <typename Time>
bool overlapMuch(Span<Time> a, Span<Time> b)
{
    return 2 * a.intersected(b).length() >= std::min(a.length(), b.length());
}

bool shareChannel(const Event& a, const Event& b)
{
    return !a.channel || !b.channel || a.channel == b.channel;
}

} // namespace

EventIndex::Key EventIndex::keyOf(const Event& event) const
{
    return {event.span, event.classId, event.band, event.channel, m_comparesNotes ? event.note : QString()};
}

void EventIndex::add(const Event& event, std::size_t position)
{
    m_positions.emplace(keyOf(event), position);
}

bool EventIndex::contains(const Event& event) const
{
    return m_positions.contains(keyOf(event));
}

std::optional<std::size_t> EventIndex::take(const Event& event)
{
    const Key key = keyOf(event);
    const auto found = m_positions.lower_bound(key);
    if (found == m_positions.end() || found->first != key)
        return std::nullopt;
    return m_positions.extract(found).mapped();
}

// No two people set a point on the same sample.
SampleSpan EventComparison::reach(const Event& event) const
{
    const std::int64_t margin = event.span.isEmpty() ? std::llround(std::ceil(pointReachSeconds * m_sampleRate)) : 0;
    return {event.span.start - margin, event.span.end + margin};
}

double EventComparison::slack(std::int64_t length) const
{
    return std::min(mostSlackSeconds * m_sampleRate, mostSlackOfLength * length);
}

bool EventComparison::agree(const Event& a, const Event& b) const
{
    const SampleSpan first = reach(a);
    const SampleSpan second = reach(b);
    const auto furthest = std::max(std::abs(first.start - second.start), std::abs(first.end - second.end));
    return (a.classId == b.classId || a.classId == 0 || b.classId == 0) && shareChannel(a, b) &&
           (!a.band || !b.band || coincide(*a.band, *b.band)) &&
           furthest <= slack(std::max(first.length(), second.length()));
}

bool EventComparison::markOneSound(const Event& a, const Event& b) const
{
    if (a.classId == 0 || b.classId == 0 || !shareChannel(a, b))
        return false;
    // Sounds of different classes often overlap, so more is asked of them.
    const auto meet = [&](auto first, auto second) {
        return a.classId == b.classId ? overlapMuch(first, second) : coincide(first, second);
    };
    return meet(reach(a), reach(b)) && (!a.band || !b.band || meet(*a.band, *b.band));
}

bool EventComparison::liesIn(const Event& event, const SampleSpans& time) const
{
    return time.within(event.covered()).length() > slack(event.covered().length());
}

std::vector<EventComparison::Pair> EventComparison::pairs(const std::vector<const Event*>& first,
                                                          const std::vector<const Event*>& second,
                                                          Relation isRelated) const
{
    struct Entry {
        SampleSpan span;
        std::size_t side;
        std::size_t position;

        auto operator<=>(const Entry&) const = default;
    };
    std::vector<Entry> entries;
    const std::array lists = {&first, &second};
    for (std::size_t side = 0; side < lists.size(); ++side) {
        for (std::size_t position = 0; position < lists[side]->size(); ++position) {
            if (const Event* event = (*lists[side])[position])
                entries.push_back({reach(*event), side, position});
        }
    }
    std::ranges::sort(entries);

    std::vector<Pair> related;
    std::array<std::vector<Entry>, 2> sounding;
    for (const Entry& entry : entries) {
        for (auto& side : sounding)
            std::erase_if(side, [&](const Entry& earlier) { return earlier.span.end <= entry.span.start; });
        for (const Entry& other : sounding[1 - entry.side]) {
            const Pair pair =
                entry.side == 0 ? Pair(entry.position, other.position) : Pair(other.position, entry.position);
            if ((this->*isRelated)(*first[pair.first], *second[pair.second]))
                related.push_back(pair);
        }
        if (sounding[entry.side].size() < mostSoundingAtOnce)
            sounding[entry.side].push_back(entry);
    }
    return related;
}

bool completeFrom(Event& event, const Event& other)
{
    const Event before = event;
    event.classId = event.classId != 0 ? event.classId : other.classId;
    event.band = event.band ? event.band : other.band;
    event.channel = event.channel ? event.channel : other.channel;
    if (other.note.contains(event.note))
        event.note = other.note;
    else if (!event.note.contains(other.note))
        event.note += "; " + other.note;
    return event != before;
}

} // namespace earmark
