#include "teams/event_pairs.h"
#include "teams/merge_steps.h"

namespace earmark {
namespace {

void swapSides(Disagreement& disagreement)
{
    std::swap(disagreement.mine, disagreement.theirs);
    if (disagreement.verdict == Verdict::Mine)
        disagreement.verdict = Verdict::Theirs;
    else if (disagreement.verdict == Verdict::Theirs)
        disagreement.verdict = Verdict::Mine;
}

/// If they are the same, the second ends with its sides as the first has them.
bool alignWith(const Disagreement& own, Disagreement& other)
{
    const auto areSame = [](const Opinion& a, const Opinion& b) { return a.saysTheSameAs(b); };
    if (own.classId != other.classId)
        return false;
    if (areSame(own.mine, other.mine) && areSame(own.theirs, other.theirs))
        return true;
    if (!areSame(own.mine, other.theirs) || !areSame(own.theirs, other.mine))
        return false;
    swapSides(other);
    return true;
}

/// Removes from theirs those that are known here.
void takeVerdicts(WorkMerge& merge)
{
    std::multimap<SampleSpan, Disagreement*> bySpan;
    for (Disagreement& own : merge.mine.disagreements)
        bySpan.emplace(own.span, &own);

    LabelRows settled;
    std::vector<Disagreement> unknown;
    for (Disagreement& other : merge.theirs.disagreements) {
        const auto [first, last] = bySpan.equal_range(other.span);
        const auto same = std::find_if(first, last, [&](const auto& entry) { return alignWith(*entry.second, other); });
        if (same == last) {
            unknown.push_back(std::move(other));
            continue;
        }
        if (Disagreement& own = *bySpan.extract(same).mapped(); own.isOpen() && !other.isOpen()) {
            own.verdict = other.verdict;
            settled.append(own.settledLabels());
            ++merge.counts.disagreementsSettled;
        }
    }
    merge.theirs.disagreements = std::move(unknown);

    RecordingLabels& labels = merge.mine.labels;
    labels.events.insert(labels.events.end(), settled.events.begin(), settled.events.end());
    for (const Tag& tag : settled.tags)
        labels.tags[tag.classId] = tag.isPresent;
    TimeByClass checked;
    for (const CheckedSpan& row : settled.checked)
        checked[row.classId].push_back(row.span);
    merge.check(checked);
}

/// Labels here that the other copy holds as disputed are disputed here too.
void takeOpenOnes(WorkMerge& merge)
{
    std::vector<Event>& events = merge.mine.labels.events;
    EventIndex index;
    for (std::size_t position = 0; position < events.size(); ++position)
        index.add(events[position], position);
    std::vector<bool> isSetAside(events.size());
    const auto setAside = [&](Opinion& side) {
        bool hasAny = false;
        for (Event& held : side.events) {
            if (const auto position = index.take(held)) {
                completeFrom(held, events[*position]);
                hasAny = isSetAside[*position] = true;
                ++merge.counts.eventsSetAside;
            }
        }
        return hasAny;
    };

    for (Disagreement& other : merge.theirs.disagreements) {
        const auto tag = merge.mine.labels.tags.find(other.classId);
        const bool hasTag = tag != merge.mine.labels.tags.end();
        const bool isOnFirstSide = setAside(other.mine) || (hasTag && other.mine.tag == tag->second);
        const bool isOnSecondSide = setAside(other.theirs) || (hasTag && other.theirs.tag == tag->second);
        if (hasTag && (other.mine.tag == tag->second || other.theirs.tag == tag->second))
            merge.mine.labels.tags.erase(tag);
        if (isOnSecondSide && !isOnFirstSide) {
            swapSides(other);
            other.source = merge.counts.source;
        }
        merge.open(std::move(other));
    }
    std::vector<Event> kept;
    for (std::size_t position = 0; position < events.size(); ++position) {
        if (!isSetAside[position])
            kept.push_back(std::move(events[position]));
    }
    events = std::move(kept);
}

} // namespace

void mergeDisagreements(WorkMerge& merge)
{
    // The other copy's split itself is compared with the one here.
    std::erase_if(merge.theirs.disagreements, [](const Disagreement& one) { return one.kind == Dispute::Split; });
    if (merge.theirs.disagreements.empty())
        return;
    takeVerdicts(merge);
    std::erase_if(merge.theirs.disagreements, [](const Disagreement& one) { return !one.isOpen(); });
    takeOpenOnes(merge);
    merge.uncheckDisputed();
}

} // namespace earmark
