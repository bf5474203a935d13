#pragma once

#include "learning/engine.h"

namespace earmark {

struct TrainingSettings {
    int steps = 0; ///< At most; the learning rate decays over this many
    int batchSize = 16;
    std::uint64_t seed = 0;
    int validationInterval = 100;
};

struct TrainingHooks {
    std::function<void(int step, double loss)> onStep;

    /// Higher is better.
    std::function<double(int step, const Weights& weights)> validate;
};

struct TrainingOutcome {
    Weights weights; ///< Those that validated best
    int bestStep = 0;
    int stepsRun = 0;
};

struct TrainingDiverged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Stops early once validation has not improved for a third of the steps. The same settings, clips, machine and
/// thread count give the same weights. Throws TrainingDiverged if the loss stops being a number.
TrainingOutcome trainNetwork(const Engine& engine, const Architecture& architecture, const std::vector<Clip>& clips,
                             const TrainingSettings& settings, const ComputeSettings& compute,
                             const TrainingHooks& hooks);

} // namespace earmark
