#pragma once

#include "learning/torch/placement.h"

namespace earmark {

std::unique_ptr<Learner> makeTorchLearner(const LearnerSetup& setup, const Batch& sample, int threads);

} // namespace earmark
