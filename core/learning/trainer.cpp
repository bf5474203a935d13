#include "learning/trainer.h"

#include "learning/batch_sampler.h"

#include <cmath>
#include <limits>

namespace earmark {
namespace {

constexpr double firstLearningRate = 1e-3;
constexpr double decayOverRun = 0.2;
constexpr int calibrationChunks = 16;

/// A new network can take this long to find anything, so it is not given up sooner.
constexpr int shortestPatience = 200;

} // namespace

TrainingOutcome trainNetwork(const Engine& engine, const Architecture& architecture, const std::vector<Clip>& clips,
                             const TrainingSettings& settings, const ComputeSettings& compute,
                             const TrainingHooks& hooks)
{
    BatchSampler sampler(clips, architecture.chunkFrames, settings.seed);
    const auto learner = engine.makeLearner(architecture, sampler.next(calibrationChunks), settings.seed, compute);
    const int patience = std::max({shortestPatience, settings.steps / 3, 2 * settings.validationInterval});

    TrainingOutcome outcome;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (int step = 1; step <= settings.steps; ++step) {
        const double rate = firstLearningRate * std::pow(decayOverRun, (step - 1.0) / settings.steps);
        const double loss = learner->step(sampler.next(settings.batchSize), rate);
        if (!std::isfinite(loss))
            throw TrainingDiverged("the loss is not a number at step " + std::to_string(step));
        outcome.stepsRun = step;
        hooks.onStep(step, loss);

        if (step % settings.validationInterval != 0 && step != settings.steps)
            continue;
        Weights weights = learner->weights();
        if (const double score = hooks.validate(step, weights); score >= bestScore) {
            bestScore = score;
            outcome.weights = std::move(weights);
            outcome.bestStep = step;
        } else if (step - outcome.bestStep >= patience) {
            break;
        }
    }
    return outcome;
}

} // namespace earmark
