#include "teams/event_pairs.h"
#include "teams/merge_steps.h"

namespace earmark {
namespace {

/// Labels here that the other copy holds as disputed are disputed here too.
void takeOpenOnes(WorkMerge& merge)
{
    const std::vector<Event>& events = merge.mine.labels.events;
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
            other.swapSides();
            other.source = merge.counts.source;
        }
        merge.open(std::move(other));
    }
    merge.removeEvents(isSetAside);
}

} // namespace

void mergeDisagreements(WorkMerge& merge)
{
    // The other copy's split itself is compared with the one here.
    std::erase_if(merge.theirs.disagreements, [](const Disagreement& one) { return one.kind == Dispute::Split; });
    if (merge.theirs.disagreements.empty())
        return;
    mergeVerdicts(merge);
    takeOpenOnes(merge);
    merge.uncheckDisputed();
}

} // namespace earmark
