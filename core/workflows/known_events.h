#pragma once

#include "project/recording_labels.h"

namespace earmark {

/// The events of one recording, for telling which rows of a label file are already there.
class KnownEvents {
public:
    KnownEvents(const std::vector<Event>& events, int sampleRate);

    /// Returns those of one file's events that are new, and knows them from then on. Each known event stands for one
    /// row at most, so what a file lists twice is kept twice. A row may have lost its band or channel, or have been
    /// rounded to milliseconds.
    std::vector<Event> admit(std::vector<Event> rows);

private:
    struct Details {
        std::optional<FrequencyBand> band;
        std::optional<int> channel;
    };
    using Index = std::multimap<std::pair<Id, SampleSpan>, Details>;

    void add(const std::vector<Event>& events);
    Index::iterator findExact(const Event& row);
    Index::iterator findSimilar(const Event& row);
    bool isRoundingOf(SampleSpan rounded, SampleSpan exact) const;

    Index m_index;
    double m_samplesPerMillisecond;
    std::int64_t m_roundingError;
};

} // namespace earmark
