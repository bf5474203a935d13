#pragma once

#include "learning/torch/placement.h"

namespace earmark {

std::unique_ptr<Scorer> makeTorchScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                        const Placement& placement, const std::vector<int>& shownLayers);

} // namespace earmark
