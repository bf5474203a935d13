#pragma once

#include "learning/data.h"

namespace earmark {

/// Facility location: a sound is covered as well as the best of the chosen candidates covers it.
struct CoverageProblem {
    FrameMatrix<float> cover;   ///< A row for each candidate and a column for each sound, from 0 to 1
    std::vector<float> costs;   ///< By candidate
    std::vector<float> weights; ///< By sound
    std::vector<float> covered; ///< By sound, before any is chosen
};

struct CoveragePick {
    int candidate = 0;
    int sound = -1; ///< The one that gained most; -1 if none did
};

/// Takes in turn the candidate that adds the most weighted coverage for its cost.
std::vector<CoveragePick> pickGreedily(CoverageProblem problem, int count);

} // namespace earmark
