#include "teams/merge_steps.h"

namespace earmark {
namespace {

/// What the disagreements so far say about one class.
struct EarlierDisputes {
    std::vector<Opinion> tagOpinions;
    bool hasOpenTag = false;
    bool hasOpenEvent = false;
};

std::map<Id, EarlierDisputes> earlierDisputes(const std::vector<Disagreement>& disagreements)
{
    std::map<Id, EarlierDisputes> byClass;
    for (const Disagreement& one : disagreements) {
        if (one.kind == Dispute::Tag) {
            EarlierDisputes& earlier = byClass[one.classId];
            earlier.tagOpinions.insert(earlier.tagOpinions.end(), {one.mine, one.theirs});
            earlier.hasOpenTag = earlier.hasOpenTag || one.isOpen();
        } else if (one.isOpen()) {
            for (const Event& event : one.events())
                byClass[event.classId].hasOpenEvent = true;
        }
    }
    return byClass;
}

/// A tag of "absent" beside events of its class has been overruled by them.
bool hasStandingTag(const Opinion& opinion)
{
    return opinion.tag && (*opinion.tag || opinion.events.empty());
}

bool isContradicted(const WorkMerge& merge, Id classId, bool isTagged, const EarlierDisputes& earlier)
{
    if (earlier.hasOpenTag)
        return true;
    if (!isTagged)
        return false;
    const auto here = merge.mine.labels.tagOf(classId, merge.recording.whole());
    const auto there = merge.theirs.labels.tagOf(classId, merge.recording.whole());
    return there && (here ? here != there : earlier.hasOpenEvent && !*there);
}

} // namespace

void mergeTags(WorkMerge& merge)
{
    auto earlier = earlierDisputes(merge.mine.disagreements);
    auto own = opinionsByClass(merge.mine.labels);
    std::set<Id> weighed;
    std::set<Id> disputed;
    for (const auto& [classId, opinion] : opinionsByClass(merge.theirs.labels)) {
        const auto isRepeated = [&](const Opinion& old) { return old.saysTheSameAs(opinion); };
        if (std::ranges::any_of(earlier[classId].tagOpinions, isRepeated)) {
            weighed.insert(classId);
            merge.counts.eventsShared += std::ssize(opinion.events);
        } else if (isContradicted(merge, classId, hasStandingTag(opinion) || hasStandingTag(own[classId]),
                                  earlier[classId])) {
            disputed.insert(classId);
            merge.counts.eventsDisputed += std::ssize(opinion.events);
            merge.counts.eventsSetAside += std::ssize(own[classId].events);
            merge.open({.span = merge.recording.whole(),
                        .kind = Dispute::Tag,
                        .source = merge.counts.source,
                        .classId = classId,
                        .mine = own[classId],
                        .theirs = opinion});
        } else if (hasStandingTag(opinion) && opinion.tag != own[classId].tag) {
            merge.mine.labels.tags[classId] = *opinion.tag;
            ++merge.counts.tagsTaken;
        }
    }
    removeClasses(merge.mine.labels, disputed);
    removeClasses(merge.theirs.labels, disputed);
    removeClasses(merge.theirs.labels, weighed);
}

} // namespace earmark
