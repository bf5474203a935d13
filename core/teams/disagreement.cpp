#include "teams/disagreement.h"

namespace earmark {
namespace {

std::vector<std::pair<Id, SampleSpan>> sortedPlaces(const std::vector<Event>& events)
{
    std::vector<std::pair<Id, SampleSpan>> places;
    places.reserve(events.size());
    for (const Event& event : events)
        places.emplace_back(event.classId, event.span);
    std::ranges::sort(places);
    return places;
}

Verdict mirrored(Verdict verdict)
{
    if (verdict == Verdict::Mine)
        return Verdict::Theirs;
    return verdict == Verdict::Theirs ? Verdict::Mine : verdict;
}

} // namespace

bool Opinion::saysTheSameAs(const Opinion& other) const
{
    return tag == other.tag && checked == other.checked && splits == other.splits &&
           sortedPlaces(events) == sortedPlaces(other.events);
}

QStringList disputeNames()
{
    return {"presence", "class", "edges", "further", "tag", "split"};
}

QStringList verdictNames()
{
    return {"open", "mine", "theirs", "both"};
}

void Disagreement::swapSides()
{
    std::swap(mine, theirs);
    verdict = mirrored(verdict);
    for (const auto& [earlierRound, earlierVerdict] : std::exchange(overruled, {}))
        overruled.emplace(earlierRound, mirrored(earlierVerdict));
}

bool Disagreement::alignWith(const Disagreement& other)
{
    if (classId != other.classId)
        return false;
    if (mine.saysTheSameAs(other.mine) && theirs.saysTheSameAs(other.theirs))
        return true;
    if (!mine.saysTheSameAs(other.theirs) || !theirs.saysTheSameAs(other.mine))
        return false;
    swapSides();
    return true;
}

void Disagreement::overrule(const Disagreement& other)
{
    overruled.insert_range(other.overruled);
    if (!other.isOpen())
        overruled.insert(other.ruling());
    round = std::max(round, other.isOpen() ? other.round : other.round + 1);
}

std::vector<Event> Disagreement::events() const
{
    std::vector<Event> all = mine.events;
    all.insert(all.end(), theirs.events.begin(), theirs.events.end());
    return all;
}

void Disagreement::addDisputedTime(TimeByClass& time) const
{
    if (kind == Dispute::Tag)
        time[classId].push_back(span);
    for (const Event& event : events())
        time[event.classId].push_back(event.covered());
}

LabelRows Disagreement::settledLabels() const
{
    const Opinion& chosen = verdict == Verdict::Mine ? mine : theirs;
    LabelRows rows{.events = verdict == Verdict::Both ? events() : chosen.events};
    if (kind != Dispute::Tag) {
        for (const Event& event : events())
            rows.checked.push_back({recordingId, event.classId, event.covered()});
    }
    for (const SampleSpan& checked : chosen.checked)
        rows.checked.push_back({recordingId, classId, checked});
    if (chosen.tag)
        rows.tags.push_back({recordingId, classId, *chosen.tag});
    return rows;
}

SampleSpan spanAround(const std::vector<Event>& events)
{
    SampleSpan span = events.front().span;
    for (const Event& event : events)
        span = {std::min(span.start, event.span.start), std::max(span.end, event.span.end)};
    return span;
}

std::map<Id, SampleSpans> openTime(const std::vector<Disagreement>& disagreements)
{
    TimeByClass time;
    for (const Disagreement& disagreement : disagreements) {
        if (disagreement.isOpen())
            disagreement.addDisputedTime(time);
    }
    std::map<Id, SampleSpans> sets;
    for (auto& [classId, spans] : time)
        sets[classId] = SampleSpans(std::move(spans));
    return sets;
}

} // namespace earmark
