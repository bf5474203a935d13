#pragma once

#include "project/recording_labels.h"

namespace earmark {

/// Finds the events that are copies of others: with the same class, time, band and channel.
class EventIndex {
public:
    explicit EventIndex(bool comparesNotes = false) : m_comparesNotes(comparesNotes) {}

    /// Where several are alike, the first added is the first taken.
    void add(const Event& event, std::size_t position);
    bool contains(const Event& event) const;

    /// The position of one such event, which is then forgotten.
    std::optional<std::size_t> take(const Event& event);

private:
    using Key = std::tuple<SampleSpan, Id, std::optional<FrequencyBand>, std::optional<int>, QString>;

    Key keyOf(const Event& event) const;

    bool m_comparesNotes;
    std::multimap<Key, std::size_t> m_positions;
};

/// Compares two people's events in one recording.
class EventComparison {
public:
    using Relation = bool (EventComparison::*)(const Event&, const Event&) const;
    using Pair = std::pair<std::size_t, std::size_t>;

    explicit EventComparison(int sampleRate) : m_sampleRate(sampleRate) {}

    /// They differ no more than two careful hands do, or one only lacks the other's class, band or channel.
    bool agree(const Event& a, const Event& b) const;

    /// Whether two events with classes seem to mark one sound, whatever they call it.
    bool markOneSound(const Event& a, const Event& b) const;

    /// Whether more of the event lies in that time than loose edges explain.
    bool liesIn(const Event& event, const SampleSpans& time) const;

    /// The positions, in the first list and in the second, of the related events. Null ones are passed over.
    /// Takes O(n log n).
    std::vector<Pair> pairs(const std::vector<const Event*>& first, const std::vector<const Event*>& second,
                            Relation isRelated) const;

private:
    SampleSpan reach(const Event& event) const;
    double slack(std::int64_t length) const;

    int m_sampleRate;
};

/// Adds the class, band, channel and note that only the other has. Returns whether there were any.
bool completeFrom(Event& event, const Event& other);

} // namespace earmark
