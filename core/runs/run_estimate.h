#pragma once

#include "runs/run_history.h"
#include "runs/training_plan.h"

namespace earmark {

struct RunEstimate {
    QString device;
    double seconds = 0; ///< If no stage ends early
};

/// Times a few real steps. That takes seconds and loads LibTorch, so the timing is remembered for a while.
/// Throws if the device cannot be used.
RunEstimate estimateRun(const RunSettings& settings, const TrainingPlan& plan, const std::vector<StageHistory>& stages);

} // namespace earmark
