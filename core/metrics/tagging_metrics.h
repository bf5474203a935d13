#pragma once

#include "metrics/detection_metrics.h"

namespace earmark {

/// What people and a system say of one class in one clip.
struct TagComparison {
    int classIndex = 0;
    std::optional<bool> reference; ///< Not set where it is unknown
    bool isEstimated = false;
    std::optional<double> score; ///< Where the system gives one
};

/// Each class at most once. One that is absent, not estimated and without a score may be left out.
using ClipTags = std::vector<TagComparison>;

bool hasKnownTag(const ClipTags& clip);

struct TaggingScores : ClassCounts {
    int clips = 0;          ///< With any known tag
    int singleTagClips = 0; ///< With scores and exactly one present tag

    /// The share of those whose tag scores above every class that is known to be absent. A tie counts as wrong.
    std::optional<double> accuracy;
};

/// An estimate counts only where the reference is known.
TaggingScores taggingScores(std::span<const ClipTags> clips, int classCount);

} // namespace earmark
