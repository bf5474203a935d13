#pragma once

#include "learning/engine.h"

#include <limits>

namespace earmark {

struct TrainingSchedule {
    int steps = 0; ///< At most; the learning rate decays over this many
    double learningRate = 1e-3;
    std::uint64_t seed = 0;
    int validationInterval = 100;

    /// The rate rises briefly and then falls to nothing, so the late weights are the good ones: training never ends
    /// early, and earlier weights are kept only if they validated clearly better.
    bool anneals = false;
};

/// With the learner's state, this is all that going on needs.
struct TrainingProgress {
    int step = 0;
    int bestStep = 0;
    double bestScore = std::numeric_limits<double>::lowest();
    Weights best; ///< Those that validated best; empty before the first validation
};

struct TrainingHooks {
    /// Called for one step after another.
    std::function<Batch(int step)> batch;

    /// In order, but perhaps some steps late, so that a GPU need not wait.
    std::function<void(int step, double loss)> onStep;

    /// Higher is better.
    std::function<double(int step, const Weights& weights)> validate;

    /// After each validation that does not end the training.
    std::function<void()> onProgress;

    std::function<bool()> wantsStop;
};

struct TrainingDiverged : std::runtime_error {
    explicit TrainingDiverged(int atStep) : std::runtime_error("the loss diverged"), step(atStep) {}
    int step;
};

/// Goes on from the progress, and unless it anneals, ends early once validation has not improved for a third of the
/// steps. Returns false if it was asked to stop. The same schedule, batches, machine and thread count give the same
/// weights, however often it is stopped. Throws TrainingDiverged if the loss stops being a number or explodes.
bool trainNetwork(Learner& learner, const TrainingSchedule& schedule, TrainingProgress& progress,
                  const TrainingHooks& hooks);

} // namespace earmark
