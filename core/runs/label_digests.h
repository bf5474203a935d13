#pragma once

#include "project/project.h"

namespace earmark {

/// Its time in the validation and test splits.
SampleSpans heldOutSpans(const Recording& recording);

// A model keeps a digest of each few seconds of the labels that it has learned, so that later corrections can be found.
// Labels in the validation and test splits have none.

/// All but the validation and test splits.
SampleSpans teachingSpans(const Recording& recording);

struct LabelledBlock {
    SampleSpan span;
    std::uint32_t digest = 0;
};

/// The blocks of time of which anything is known, in order.
std::vector<LabelledBlock> labelledBlocks(const Recording& recording, const RecordingLabels& labels);

/// Of all recordings, sorted.
std::vector<std::uint32_t> labelDigestsOf(const Project& project);

} // namespace earmark
