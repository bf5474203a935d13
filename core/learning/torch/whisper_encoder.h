#pragma once

#include "learning/torch/placement.h"

namespace earmark {

/// Its sizes are read off the tensors. Throws WeightsMismatch.
std::unique_ptr<PretrainedEncoder> makeWhisperEncoder(const Weights& weights, const Placement& placement);

} // namespace earmark
