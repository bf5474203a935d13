#pragma once

#include "learning/engine.h"
#include "probing/frame_sample.h"

namespace earmark {

/// Places in a list of classes, each by falling AUC.
struct BestAndWorst {
    std::vector<int> best;
    std::vector<int> worst;
};

/// Five of each. Fewer than ten classes that have an AUC are shared out, so that none is on both sides.
BestAndWorst bestAndWorstOf(const std::vector<SampledClass>& classes);

/// The project's classes, each with its AUC in the split. It loads the engine, unless the scores are cached.
std::vector<SampledClass> classesWithAuc(const Project& project, const QString& modelPath, Split split,
                                         const ComputeSettings& compute, Reporter& reporter);

} // namespace earmark
