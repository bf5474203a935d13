#pragma once

#include "metrics/detection_metrics.h"

namespace earmark {

/// One class's true events in one file. Those that overlap or touch are one event, and points are none.
class TrueEvents {
public:
    TrueEvents() = default;
    explicit TrueEvents(const ClassComparison& labelled);

    int classIndex() const { return m_classIndex; }
    const SecondSpans& events() const { return m_events; }
    const std::vector<SecondSpan>& spans() const { return m_events.spans(); }

    /// Includes the events. Everywhere if not set.
    const std::optional<SecondSpans>& known() const { return m_known; }

    /// The indices of the events that overlap the time, in O(log n).
    Span<std::size_t> overlapping(SecondSpan time) const;

    /// The seconds of the time that are in an event, in O(log n).
    double overlap(SecondSpan time) const;

    /// The same for the part of the file where the other class is known.
    double lengthWhereKnown(const TrueEvents& other) const;

private:
    int m_classIndex = 0;
    SecondSpans m_events;
    std::optional<SecondSpans> m_known;
    std::vector<double> m_lengthBefore{0};
};

/// The labels that PSDS scores against.
class PsdsReference {
public:
    /// Estimates are ignored.
    void addFile(const FileComparison& file, double duration);

    int fileCount() const { return static_cast<int>(m_files.size()); }
    double duration(int file) const { return m_files[file].duration; }
    const TrueEvents& of(int file, int classIndex) const;

    /// Those that have an event in the file, or say where they are known in it.
    std::span<const TrueEvents> classesIn(int file) const { return m_files[file].classes; }

    /// The classes that have an event, in rising order.
    const std::vector<int>& scoredClasses() const { return m_scoredClasses; }

private:
    struct File {
        double duration = 0;
        std::vector<TrueEvents> classes;
    };

    std::vector<File> m_files;
    std::vector<int> m_scoredClasses;
    TrueEvents m_none;
};

} // namespace earmark
