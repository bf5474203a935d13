#include "learning/trainer.h"

#include "learning/seeds.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

namespace earmark {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double decayOverRun = 0.2;
constexpr auto longestReportDelay = std::chrono::milliseconds(100);

/// A new network can take this long to find anything, so it is not given up sooner.
constexpr int shortestPatience = 200;

/// Guessing costs 0.7. Normalising layers can keep a loss finite long after the weights are ruined.
constexpr double explodedLoss = 1000;

constexpr double warmUpShare = 0.08;

/// Validation scores that are nearer than this differ by chance, so the later weights are the better bet.
constexpr double annealedTolerance = 0.02;

double shareOfRate(const TrainingSchedule& schedule, int step)
{
    const double done = (step - 1.0) / schedule.steps;
    if (!schedule.anneals)
        return std::pow(decayOverRun, done);
    return std::min(1.0, step / (warmUpShare * schedule.steps)) * (1 + std::cos(std::numbers::pi * done)) / 2;
}

} // namespace

bool trainNetwork(Learner& learner, const TrainingSchedule& schedule, TrainingProgress& progress,
                  const TrainingHooks& hooks)
{
    const int patience = schedule.anneals
                             ? schedule.steps
                             : std::max({shortestPatience, schedule.steps / 3, 2 * schedule.validationInterval});
    int reportedStep = progress.step;
    auto reportedAt = Clock::now();
    const auto reportLosses = [&] {
        for (const double loss : learner.takeLosses()) {
            if (std::isnan(loss) || loss > explodedLoss)
                throw TrainingDiverged(reportedStep + 1);
            hooks.onStep(++reportedStep, loss);
        }
        reportedAt = Clock::now();
    };

    while (!hooks.wantsStop()) {
        const int step = ++progress.step;
        learner.step(hooks.batch(step), schedule.learningRate * shareOfRate(schedule, step),
                     seedOfPart(schedule.seed, step));

        const bool isValidated = step % schedule.validationInterval == 0 || step >= schedule.steps;
        if (isValidated || Clock::now() - reportedAt >= longestReportDelay)
            reportLosses();
        if (!isValidated)
            continue;
        Weights weights = learner.weights();
        if (const double score = hooks.validate(step, weights);
            score >= progress.bestScore - (schedule.anneals ? annealedTolerance : 0))
            progress = {step, step, std::max(score, progress.bestScore), std::move(weights)};
        if (step >= schedule.steps || step - progress.bestStep >= patience)
            return true;
        hooks.onProgress();
    }
    reportLosses();
    return false;
}

} // namespace earmark
