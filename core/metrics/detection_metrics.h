#pragma once

#include "base/span.h"

#include <optional>
#include <span>
#include <vector>

namespace earmark {

/// What people labelled and what a system found, for one class in one file. Events are in any order and may overlap.
struct ClassComparison {
    int classIndex = 0;
    std::vector<SecondSpan> reference;
    std::vector<SecondSpan> estimate;
    std::optional<SecondSpans> known; ///< Where the class is known to be present or absent; everywhere if not set
};

/// Each class at most once. A class with no event on either side may be left out.
using FileComparison = std::vector<ClassComparison>;

struct DetectionCounts {
    std::int64_t reference = 0;
    std::int64_t estimated = 0;
    std::int64_t correct = 0;

    // Each is 0 where it would divide by zero.
    double precision() const;
    double recall() const;
    double f1() const;
};

struct ClassCounts {
    DetectionCounts total;
    std::vector<DetectionCounts> byClass;

    /// The mean over classes that have a reference; one that is never found counts as 0.
    double macroF1() const;
};

ClassCounts summed(std::vector<DetectionCounts> byClass);

struct DetectionScores : ClassCounts {
    std::int64_t substitutions = 0;
    std::int64_t deletions = 0;
    std::int64_t insertions = 0;

    /// Not set without any reference.
    std::optional<double> errorRate() const;
};

/// The segments that one class fills on each side, as segmentScores() counts them.
struct ActiveSegments {
    FrameSpans reference;
    FrameSpans estimate;
};

ActiveSegments activeSegments(const ClassComparison& events, double segmentSeconds);

/// Estimates count only where their class is known. The cost depends on the events, not on the number of segments.
DetectionScores segmentScores(std::span<const FileComparison> files, int classCount, double segmentSeconds);

/// An estimate that matches no reference counts only if at least half of it is known.
DetectionScores eventScores(std::span<const FileComparison> files, int classCount);

} // namespace earmark
