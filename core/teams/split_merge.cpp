#include "teams/split_merge.h"

#include "project/splits.h"

namespace earmark {
namespace {

using Splits = std::vector<SplitSpan>;
using Disputes = std::vector<std::pair<std::size_t, Disagreement>>;

constexpr std::array mostGuardedFirst = {Split::Test, Split::Validation, Split::Train};

Recording with(Recording recording, Splits splits)
{
    recording.splits = std::move(splits);
    return recording;
}

Splits wholly(const Recording& recording, Split split)
{
    return {{recording.whole(), split}};
}

bool conflict(const Recording& mine, const Recording& theirs)
{
    return std::ranges::any_of(mostGuardedFirst, [&](Split split) {
        const SampleSpans own = mine.spansIn(split);
        return std::ranges::any_of(theirs.splits, [&](const SplitSpan& part) {
            return part.split != split && !own.within(part.span).isEmpty();
        });
    });
}

Splits combined(const Recording& mine, const Recording& theirs)
{
    if (mine.splits.empty())
        return theirs.splits;
    Splits result;
    SampleSpans assigned;
    bool isMine = true;
    for (const Split split : mostGuardedFirst) {
        const SampleSpans spans = mine.spansIn(split).united(theirs.spansIn(split)).without(assigned);
        for (const SampleSpan& span : spans)
            result.push_back({span, split});
        isMine = isMine && spans == mine.spansIn(split);
        assigned = assigned.united(spans);
    }
    std::ranges::sort(result, {}, &SplitSpan::span);
    return isMine ? mine.splits : result;
}

Disagreement dispute(const Recording& recording, Splits mine, Splits theirs)
{
    return {.span = recording.whole(),
            .kind = Dispute::Split,
            .mine = {.splits = std::move(mine)},
            .theirs = {.splits = std::move(theirs)}};
}

/// The splits that a family's earlier disagreements were about.
struct Heard {
    std::set<Split> whole;
    QMultiHash<QByteArray, Splits> blocks;
    int round = -1;
    bool hasOpen = false;

    void add(const Recording& recording, const Disagreement& disagreement)
    {
        round = std::max(round, disagreement.round);
        hasOpen = hasOpen || disagreement.isOpen();
        for (const Splits& splits : {disagreement.mine.splits, disagreement.theirs.splits}) {
            if (const auto split = with(recording, splits).wholeSplit())
                whole.insert(*split);
            else if (!splits.empty())
                blocks.insert(recording.fingerprint, splits);
        }
    }

    bool contains(const Recording& offer) const
    {
        return offer.wholeSplit() ? whole.contains(*offer.wholeSplit())
                                  : blocks.contains(offer.fingerprint, offer.splits);
    }
};

void mergeFamily(std::vector<Recording>& recordings, const std::vector<std::size_t>& members,
                 const SplitOffers& offered, const Heard& heard, Disputes& disputes)
{
    std::optional<Split> own;
    std::set<Split> wanted;
    QSet<QByteArray> disputedAudio;
    for (const std::size_t member : members) {
        Recording& recording = recordings[member];
        const Recording mine = recording;
        Recording theirs = with(mine, offered.value(mine.fingerprint).splits);
        if (heard.contains(theirs))
            theirs.splits.clear();
        recording.splits = combined(mine, theirs);

        const bool areWhole = mine.wholeSplit() && theirs.wholeSplit();
        if (!areWhole && conflict(mine, theirs) && !disputedAudio.contains(mine.fingerprint)) {
            disputes.emplace_back(member, dispute(mine, mine.splits, theirs.splits));
            disputedAudio.insert(mine.fingerprint);
        }
        own = own ? own : mine.wholeSplit();
        if (areWhole)
            wanted.insert({*mine.wholeSplit(), *theirs.wholeSplit()});
        else if (recording.wholeSplit())
            wanted.insert(*recording.wholeSplit());
    }
    if (wanted.size() < 2)
        return;

    const auto isWhole = [&](std::size_t member) { return recordings[member].wholeSplit().has_value(); };
    for (const std::size_t member : members) {
        if (isWhole(member))
            recordings[member].splits = wholly(recordings[member], *wanted.rbegin());
    }
    const std::size_t first = *std::ranges::find_if(members, isWhole);
    const Recording& recording = recordings[first];
    const Split mine = own.value_or(*wanted.begin());
    for (const Split theirs : wanted) {
        if (theirs != mine)
            disputes.emplace_back(first, dispute(recording, wholly(recording, mine), wholly(recording, theirs)));
    }
}

} // namespace

Disputes mergeSplits(std::vector<Recording>& recordings, const SplitOffers& offered,
                     const std::map<Id, std::vector<Disagreement>>& earlier)
{
    const auto families = splitFamilies(recordings);
    std::map<std::size_t, std::vector<std::size_t>> members;
    std::map<std::size_t, Heard> heard;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        members[families[index]].push_back(index);
        if (const auto found = earlier.find(recordings[index].id); found != earlier.end()) {
            for (const Disagreement& disagreement : found->second) {
                if (disagreement.kind == Dispute::Split)
                    heard[families[index]].add(recordings[index], disagreement);
            }
        }
    }
    Disputes disputes;
    for (const auto& [family, indices] : members) {
        int theirRound = -1;
        for (const std::size_t index : indices)
            theirRound = std::max(theirRound, offered.value(recordings[index].fingerprint).round);
        // A split that was heard here is news again once they have given a verdict of their own.
        const Heard& own = heard[family];
        const std::size_t known = disputes.size();
        mergeFamily(recordings, indices, offered, own.hasOpen || own.round > theirRound ? own : Heard(), disputes);
        for (std::size_t index = known; index < disputes.size(); ++index)
            disputes[index].second.round = theirRound + 1;
    }
    return disputes;
}

Edit splitChange(const std::vector<Recording>& recordings, Id recordingId, const Splits& splits)
{
    const auto named = std::ranges::find(recordings, recordingId, &Recording::id);
    const auto whole = with(*named, splits).wholeSplit();
    const auto families = splitFamilies(recordings);
    Edit edit;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        Recording changed = recordings[index];
        if (changed.fingerprint == named->fingerprint)
            changed.splits = splits;
        else if (whole && changed.wholeSplit() && families[index] == families[named - recordings.begin()])
            changed.splits = wholly(changed, *whole);
        if (changed != recordings[index])
            edit.append({{.recordings = {recordings[index]}}, {.recordings = {changed}}});
    }
    return edit;
}

} // namespace earmark
