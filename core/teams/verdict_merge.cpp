#include "teams/event_pairs.h"
#include "teams/merge_steps.h"

namespace earmark {
namespace {

template <typename Row>
std::vector<Row*> addressesOf(std::vector<Row>& rows)
{
    std::vector<Row*> addresses;
    addresses.reserve(rows.size());
    for (Row& row : rows)
        addresses.push_back(&row);
    return addresses;
}

/// Tells apart disagreements with the same sides: 1 if the bands and channels are the same, 2 if the verdicts are too.
int likeness(const Disagreement& own, const Disagreement& other)
{
    EventIndex index;
    for (const Event& event : own.events())
        index.add(event, 0);
    if (!std::ranges::all_of(other.events(), [&](const Event& event) { return index.contains(event); }))
        return 0;
    return own.verdict == other.verdict ? 2 : 1;
}

/// Pairs each of their disagreements with the same one here, or with null. A pair ends with its sides in one order.
std::vector<Disagreement*> findCounterparts(const std::vector<Disagreement*>& mine, std::vector<Disagreement>& theirs)
{
    constexpr int mostTried = 256; // Keeps a heap on one spot from taking quadratic time
    std::multimap<SampleSpan, Disagreement*> bySpan;
    for (Disagreement* own : mine)
        bySpan.emplace(own->span, own);
    std::vector<Disagreement*> counterparts(theirs.size());
    for (const int needed : {2, 1, 0}) {
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            Disagreement& other = theirs[index];
            auto [own, last] = bySpan.equal_range(other.span);
            for (int tried = 0; own != last && tried < mostTried && counterparts[index] == nullptr; ++tried) {
                const auto candidate = own++;
                if (other.alignWith(*candidate->second) && likeness(*candidate->second, other) >= needed)
                    counterparts[index] = bySpan.extract(candidate).mapped();
            }
        }
    }
    return counterparts;
}

/// One copy's labels, to hold against the sides of a disagreement.
class Standing {
public:
    explicit Standing(const RecordingLabels& labels) : m_opinions(opinionsByClass(labels))
    {
        for (std::size_t position = 0; position < labels.events.size(); ++position)
            m_events.add(labels.events[position], position);
    }

    /// Whether the labels are what that verdict would leave.
    bool follows(const Disagreement& one, Verdict verdict)
    {
        const auto hasIf = [&](const Opinion& side, bool isKept) {
            return std::ranges::all_of(side.events, [&](const Event& e) { return m_events.contains(e) == isKept; });
        };
        if (one.kind == Dispute::Tag) {
            const Opinion& chosen = verdict == Verdict::Mine ? one.mine : one.theirs;
            return m_opinions[one.classId].saysTheSameAs(chosen) && hasIf(chosen, true);
        }
        return hasIf(one.mine, verdict != Verdict::Theirs) && hasIf(one.theirs, verdict != Verdict::Mine);
    }

    bool isTaggedAbsent(Id classId) { return m_opinions[classId].tag == false && m_opinions[classId].events.empty(); }
    std::optional<std::size_t> take(const Event& event) { return m_events.take(event); }

private:
    std::map<Id, Opinion> m_opinions;
    EventIndex m_events;
};

/// The time that disagreements cover, by their round. An open one comes after every verdict.
class Rounds {
public:
    explicit Rounds(const std::vector<Disagreement>& disagreements)
    {
        std::map<int, TimeByClass> byRound;
        for (const Disagreement& one : disagreements)
            one.addDisputedTime(byRound[one.isOpen() ? std::numeric_limits<int>::max() : one.round]);
        for (auto& [round, time] : byRound) {
            for (auto& [classId, spans] : time)
                m_time[classId].emplace_back(round, SampleSpans(std::move(spans)));
        }
    }

    /// Of those that share time with it; -1 if none does.
    int latestAt(const Disagreement& one) const
    {
        TimeByClass time;
        one.addDisputedTime(time);
        int latest = -1;
        for (const auto& [classId, spans] : time) {
            if (!m_time.contains(classId))
                continue;
            for (const auto& [round, covered] : m_time.at(classId)) {
                if (std::ranges::any_of(spans, [&](SampleSpan span) { return !covered.within(span).isEmpty(); }))
                    latest = std::max(latest, round);
            }
        }
        return latest;
    }

private:
    std::map<Id, std::vector<std::pair<int, SampleSpans>>> m_time;
};

class VerdictMerge {
public:
    explicit VerdictMerge(WorkMerge& merge)
        : m_merge(merge),
          m_comparison(merge.recording.sampleRate),
          m_mine(merge.mine.labels),
          m_theirs(merge.theirs.labels),
          m_isWithdrawn(merge.mine.labels.events.size())
    {
    }

    void run()
    {
        std::vector<Disagreement>& mine = m_merge.mine.disagreements;
        std::vector<Disagreement>& theirs = m_merge.theirs.disagreements;
        findUnseen();
        const Rounds here(mine);
        const auto counterparts = findCounterparts(addressesOf(mine), theirs);
        std::vector<Disagreement> open;
        std::vector<Disagreement> adopted;
        std::vector<Disagreement> rivals;
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            Disagreement& other = theirs[index];
            if (counterparts[index] != nullptr) {
                weigh(*counterparts[index], other);
            } else if (other.isOpen()) {
                open.push_back(other);
            } else if (m_theirs.follows(other, other.verdict)) {
                const int round = here.latestAt(other);
                if (round < 0 && adopt(other))
                    adopted.push_back(other);
                else if (round <= other.round && !m_mine.follows(other, other.verdict))
                    rivals.push_back(other);
            }
        }
        std::ranges::copy_if(theirs, std::back_inserter(m_merge.theirVerdicts), std::not_fn(&Disagreement::isOpen));
        theirs = std::move(open);
        suspend(Rounds(rivals), {std::from_range, counterparts});
        mine.append_range(adopted);
        changeLabels();
    }

private:
    /// A verdict here that they do not know has no say where they have given another.
    void suspend(const Rounds& rivals, const std::set<const Disagreement*>& shared)
    {
        std::vector<Disagreement> kept;
        for (Disagreement& own : m_merge.mine.disagreements) {
            const bool isRivalled = own.kind != Dispute::Split && !shared.contains(&own) && rivals.latestAt(own) >= 0;
            (isRivalled || m_outdated.contains(own.id) ? m_merge.suspended : kept).push_back(std::move(own));
        }
        m_merge.mine.disagreements = std::move(kept);
    }

    /// Their verdicts cannot speak for a place where there is an event that they have not seen.
    void findUnseen()
    {
        std::vector<const Event*> held;
        for (const Disagreement& other : m_merge.theirs.disagreements) {
            for (const Opinion* side : {&other.mine, &other.theirs}) {
                for (const Event& event : side->events)
                    held.push_back(&event);
            }
        }
        std::vector<const Event*> seen = held;
        seen.append_range(addressesOf(m_merge.theirs.labels.events));
        std::vector<const Event*> unseen(std::from_range, addressesOf(m_merge.mine.labels.events));
        for (const auto& [own, other] : m_comparison.pairs(unseen, seen, &EventComparison::agree))
            unseen[own] = nullptr;
        for (const auto& [own, other] : m_comparison.pairs(unseen, held, &EventComparison::markOneSound))
            m_besideUnseen.add(*held[other], other);
    }

    /// Both copies know this disagreement.
    void weigh(Disagreement& own, const Disagreement& other)
    {
        if (own.verdict == other.verdict || own.overruled.contains(other.ruling()))
            return;
        if (own.isOpen()) {
            if (other.round >= own.round)
                follow(own, other);
            return;
        }
        const bool hasWeighedMine = other.overruled.contains(own.ruling());
        if (other.isOpen() && !hasWeighedMine)
            return;
        if (!m_mine.follows(own, own.verdict) || (!other.isOpen() && !m_theirs.follows(other, other.verdict))) {
            // Someone has edited the place since, so the labels are compared as they are now.
            if (!other.isOpen()) {
                own.overruled.insert(other.ruling());
                m_outdated.insert(own.id);
            }
            return;
        }
        withdraw(own, hasWeighedMine ? other.verdict : Verdict::Open);
        if (hasWeighedMine && !other.isOpen()) {
            follow(own, other);
            return;
        }
        own.overrule(Disagreement(own));
        own.overrule(other);
        own.verdict = Verdict::Open;
        own.addDisputedTime(m_reopened);
        ++m_merge.counts.disagreementsOpened;
    }

    /// Takes over a verdict that went against exactly the labels here.
    bool adopt(Disagreement& other)
    {
        const auto isUnweighed = [&](const Event& event) {
            return m_besideUnseen.contains(event) || m_mine.isTaggedAbsent(event.classId);
        };
        if (other.kind != Dispute::Tag && std::ranges::any_of(other.events(), isUnweighed))
            return false;
        if (!isOverruledOnMySide(other)) {
            other.swapSides();
            if (!isOverruledOnMySide(other))
                return false;
            other.source = m_merge.counts.source;
        }
        other.id = 0;
        other.recordingId = m_merge.recording.id;
        withdraw(other, other.verdict);
        restore(other);
        return true;
    }

    bool isOverruledOnMySide(const Disagreement& one)
    {
        if (one.verdict == Verdict::Mine || !m_mine.follows(one, Verdict::Mine))
            return false;
        if (!one.mine.isEmpty())
            return true;
        // Having nothing is an opinion only in checked time.
        return one.kind != Dispute::Tag && std::ranges::all_of(one.theirs.events, [&](const Event& event) {
                   if (!m_absence.contains(event.classId))
                       m_absence[event.classId] = m_merge.original.absent(event.classId);
                   return m_comparison.liesIn(event, m_absence[event.classId]);
               });
    }

    void follow(Disagreement& own, const Disagreement& other)
    {
        own.verdict = other.verdict;
        own.round = other.round;
        own.overruled.insert_range(other.overruled);
        restore(own);
    }

    /// Moves the labels here back into the disagreement, which is about to get that verdict.
    void withdraw(Disagreement& one, Verdict next)
    {
        for (const auto& [side, loses] : {std::pair(&one.mine, Verdict::Theirs), {&one.theirs, Verdict::Mine}}) {
            for (Event& held : side->events) {
                const auto position = m_mine.take(held);
                if (!position)
                    continue;
                completeFrom(held, m_merge.mine.labels.events[*position]);
                m_isWithdrawn[*position] = true;
                m_merge.dropOverruledTag(held.classId);
                m_merge.counts.eventsSetAside += next == Verdict::Open ? 1 : 0;
                m_merge.counts.eventsOverruled += next == loses ? 1 : 0;
            }
        }
        if (one.kind == Dispute::Tag) {
            m_merge.mine.labels.tags.erase(one.classId);
            m_merge.mine.labels.checked.erase(one.classId);
        }
    }

    void restore(const Disagreement& settled)
    {
        m_restored.append(settled.settledLabels());
        ++m_merge.counts.disagreementsSettled;
    }

    void changeLabels()
    {
        m_merge.removeEvents(m_isWithdrawn);
        m_merge.mine.labels.events.append_range(m_restored.events);
        for (const Tag& tag : m_restored.tags)
            m_merge.mine.labels.tags[tag.classId] = tag.isPresent;
        TimeByClass checked;
        for (const CheckedSpan& row : m_restored.checked)
            checked[row.classId].push_back(row.span);
        m_merge.check(checked);
        m_merge.uncheck(m_reopened);
    }

    WorkMerge& m_merge;
    EventComparison m_comparison;
    Standing m_mine;
    Standing m_theirs;
    std::map<Id, SampleSpans> m_absence;
    EventIndex m_besideUnseen;
    std::vector<bool> m_isWithdrawn; ///< For each event here
    std::set<Id> m_outdated;
    LabelRows m_restored;
    TimeByClass m_reopened;
};

} // namespace

void mergeVerdicts(WorkMerge& merge)
{
    VerdictMerge(merge).run();
}

void rememberVerdicts(WorkMerge& merge, std::size_t firstNew)
{
    auto opened = addressesOf(merge.mine.disagreements);
    opened.erase(opened.begin(), opened.begin() + static_cast<std::ptrdiff_t>(firstNew));
    const Rounds theirs(merge.theirVerdicts);
    for (Disagreement* one : opened)
        one->round = theirs.latestAt(*one) + 1;
    const auto counterparts = findCounterparts(opened, merge.theirVerdicts);
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        if (counterparts[index] != nullptr)
            counterparts[index]->overrule(merge.theirVerdicts[index]);
    }
    merge.mine.disagreements.append_range(std::exchange(merge.suspended, {}));
}

} // namespace earmark
