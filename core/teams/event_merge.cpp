#include "teams/event_pairs.h"
#include "teams/merge_steps.h"

#include <numeric>

namespace earmark {
namespace {

/// Where one side says that a class is absent, worked out on demand.
class Absence {
public:
    explicit Absence(RecordingLabels labels, TimeByClass ignored = {})
        : m_labels(std::move(labels)), m_ignored(std::move(ignored))
    {
    }

    const SampleSpans& of(Id classId)
    {
        if (!m_byClass.contains(classId))
            m_byClass[classId] = m_labels.absent(classId).without(SampleSpans(m_ignored[classId]));
        return m_byClass[classId];
    }

private:
    RecordingLabels m_labels;
    TimeByClass m_ignored;
    std::map<Id, SampleSpans> m_byClass;
};

/// The time of the settled disagreements in which the other copy's present opinion was already heard.
TimeByClass timeAlreadyWeighed(const WorkMerge& merge)
{
    EventIndex theirs;
    for (const Event& event : merge.theirs.labels.events)
        theirs.add(event, 0);
    TimeByClass time;
    for (const Disagreement& one : merge.mine.disagreements) {
        if (one.isOpen() || one.kind == Dispute::Tag)
            continue;
        if (!one.canKeepBoth() || std::ranges::any_of(one.events(), [&](const Event& e) { return theirs.contains(e); }))
            one.addDisputedTime(time);
    }
    return time;
}

/// For each node, the lowest one that the links lead to.
std::vector<std::size_t> groupsOf(std::size_t nodes, const std::vector<EventComparison::Pair>& links)
{
    std::vector<std::size_t> parent(nodes);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t node) {
        while (parent[node] != node)
            node = parent[node] = parent[parent[node]];
        return node;
    };
    for (const auto& [first, second] : links) {
        const auto [lower, higher] = std::minmax({root(first), root(second)});
        parent[higher] = lower;
    }
    for (std::size_t node = 0; node < nodes; ++node)
        parent[node] = root(node);
    return parent;
}

void describePlace(Disagreement& disagreement)
{
    const std::vector<Event> events = disagreement.events();
    disagreement.span = spanAround(events);
    const bool hasOneClass = std::ranges::count(events, events.front().classId, &Event::classId) == std::ssize(events);
    if (disagreement.kind != Dispute::Further && disagreement.canKeepBoth())
        disagreement.kind = hasOneClass ? Dispute::Edges : Dispute::Class;
}

class EventMerge {
public:
    explicit EventMerge(WorkMerge& merge)
        : m_merge(merge),
          m_comparison(merge.recording.sampleRate),
          m_myAbsence(merge.original),
          m_theirAbsence(merge.theirs.labels, timeAlreadyWeighed(merge))
    {
        for (Event& event : merge.mine.labels.events)
            m_known.push_back(&event);
        m_labelled = m_known.size();
        addHeldEvents(true);
        m_unsettled = m_known.size();
        addHeldEvents(false);

        for (const Disagreement& one : merge.suspended) {
            for (const Event& event : one.events())
                m_ruledOn.add(event, 0);
        }

        m_mine.assign(m_known.begin(), m_known.end());
        for (const Event& event : merge.theirs.labels.events)
            m_theirs.push_back(&event);
    }

    void run()
    {
        // Notes tell apart the events that are otherwise alike.
        matchCopies(EventIndex(true));
        matchCopies(EventIndex());
        matchAgreements();
        std::fill(m_mine.begin() + m_unsettled, m_mine.end(), nullptr);
        auto disagreements = findDisagreements();

        std::vector<Event> events;
        for (std::size_t index = 0; index < m_labelled; ++index) {
            if (m_known[index] != nullptr)
                events.push_back(*m_known[index]);
        }
        for (const Event* event : m_theirs) {
            if (event != nullptr) {
                events.push_back(*event);
                ++m_merge.counts.eventsTaken;
            }
        }
        m_merge.mine.labels.events = std::move(events);
        for (auto& [group, disagreement] : disagreements) {
            describePlace(disagreement);
            disagreement.source = m_merge.counts.source;
            m_merge.open(std::move(disagreement));
        }
    }

private:
    void addHeldEvents(bool areOpen)
    {
        for (Disagreement& one : m_merge.mine.disagreements) {
            if (one.isOpen() != areOpen)
                continue;
            for (Opinion* side : {&one.mine, &one.theirs}) {
                for (Event& event : side->events)
                    m_known.push_back(&event);
            }
        }
    }

    void match(std::size_t own, std::size_t other, qint64& count)
    {
        m_merge.counts.eventsCompleted += completeFrom(*m_known[own], *m_theirs[other]) ? 1 : 0;
        m_mine[own] = m_theirs[other] = nullptr;
        ++count;
    }

    void matchCopies(EventIndex index)
    {
        for (std::size_t own = 0; own < m_mine.size(); ++own) {
            if (m_mine[own] != nullptr)
                index.add(*m_mine[own], own);
        }
        for (std::size_t other = 0; other < m_theirs.size(); ++other) {
            if (const auto own = m_theirs[other] != nullptr ? index.take(*m_theirs[other]) : std::nullopt)
                match(*own, other, m_merge.counts.eventsShared);
        }
    }

    void matchAgreements()
    {
        auto pairs = m_comparison.pairs(m_mine, m_theirs, &EventComparison::agree);
        std::ranges::sort(pairs, {}, [this](const EventComparison::Pair& pair) {
            const Event& own = *m_mine[pair.first];
            const Event& other = *m_theirs[pair.second];
            const auto distance = std::abs(own.span.start - other.span.start) + std::abs(own.span.end - other.span.end);
            const bool sharesNote = !other.note.isEmpty() && own.note.contains(other.note);
            return std::tuple(!sharesNote, pair.first >= m_labelled, own.classId != other.classId, distance, pair);
        });
        for (const auto& [own, other] : pairs) {
            if (m_mine[own] != nullptr && m_theirs[other] != nullptr)
                match(own, other, m_merge.counts.eventsAgreed);
        }
    }

    /// Moves the disputed events out of m_known and m_theirs.
    std::map<std::size_t, Disagreement> findDisagreements()
    {
        auto links = m_comparison.pairs(m_mine, m_theirs, &EventComparison::markOneSound);
        std::vector<bool> isLinked(m_mine.size() + m_theirs.size());
        for (auto& [own, other] : links) {
            other += m_mine.size();
            isLinked[own] = isLinked[other] = true;
        }
        const auto groups = groupsOf(isLinked.size(), links);

        std::map<std::size_t, Disagreement> found;
        for (std::size_t own = 0; own < m_mine.size(); ++own) {
            const Event* event = m_mine[own];
            if (own >= m_labelled) {
                if (isLinked[own])
                    found[groups[own]].kind = Dispute::Further;
            } else if (event != nullptr && (isLinked[own] || isDeniedBy(m_theirAbsence, *event))) {
                found[groups[own]].mine.events.push_back(*event);
                m_known[own] = nullptr;
                ++m_merge.counts.eventsSetAside;
                m_merge.dropOverruledTag(event->classId);
            }
        }
        for (std::size_t other = 0; other < m_theirs.size(); ++other) {
            const std::size_t node = m_mine.size() + other;
            if (const Event* event = m_theirs[other];
                event != nullptr && (isLinked[node] || isDeniedBy(m_myAbsence, *event) || m_ruledOn.contains(*event))) {
                found[groups[node]].theirs.events.push_back(*event);
                m_theirs[other] = nullptr;
                ++m_merge.counts.eventsDisputed;
            }
        }
        return found;
    }

    bool isDeniedBy(Absence& absence, const Event& event) const
    {
        return m_comparison.liesIn(event, absence.of(event.classId));
    }

    WorkMerge& m_merge;
    EventComparison m_comparison;
    Absence m_myAbsence;
    Absence m_theirAbsence;
    EventIndex m_ruledOn;             ///< What the suspended verdicts were about, which must not come back unasked
    std::vector<Event*> m_known;      ///< The labels, then what open disagreements hold, then what settled ones held
    std::size_t m_labelled = 0;       ///< The end of the first of those
    std::size_t m_unsettled = 0;      ///< The end of the second
    std::vector<const Event*> m_mine; ///< As m_known. These two lists have null for what is matched.
    std::vector<const Event*> m_theirs;
};

} // namespace

void mergeEvents(WorkMerge& merge)
{
    EventMerge(merge).run();
    merge.uncheckDisputed();
    TimeByClass checked;
    for (const auto& [classId, spans] : merge.theirs.labels.checked)
        checked[classId] = spans.within(merge.recording.whole()).spans();
    merge.check(checked);
}

} // namespace earmark
