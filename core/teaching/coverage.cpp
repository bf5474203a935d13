#include "teaching/coverage.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace earmark {
namespace {

float gainOf(const CoverageProblem& problem, int candidate, int sound)
{
    return problem.weights[sound] * std::max(0.0F, problem.cover.at(candidate, sound) - problem.covered[sound]);
}

float worthOf(const CoverageProblem& problem, int candidate)
{
    float gain = 0;
    for (int sound = 0; sound < problem.cover.width; ++sound)
        gain += gainOf(problem, candidate, sound);
    return gain / problem.costs[candidate];
}

CoveragePick take(CoverageProblem& problem, int candidate)
{
    CoveragePick pick{candidate};
    float highestGain = 0;
    for (int sound = 0; sound < problem.cover.width; ++sound) {
        if (const float gain = gainOf(problem, candidate, sound); gain > highestGain) {
            highestGain = gain;
            pick.sound = sound;
        }
        problem.covered[sound] = std::max(problem.covered[sound], problem.cover.at(candidate, sound));
    }
    return pick;
}

} // namespace

std::vector<CoveragePick> pickGreedily(CoverageProblem problem, int count)
{
    // A candidate's worth only falls, so one whose fresh worth beats all the stale ones is the best.
    std::priority_queue<std::pair<float, int>> waiting;
    for (int candidate = 0; candidate < std::ssize(problem.costs); ++candidate)
        waiting.emplace(std::numeric_limits<float>::max(), candidate);
    std::vector<CoveragePick> picks;
    while (std::ssize(picks) < count && !waiting.empty()) {
        const int candidate = waiting.top().second;
        waiting.pop();
        if (const float worth = worthOf(problem, candidate); waiting.empty() || worth >= waiting.top().first)
            picks.push_back(take(problem, candidate));
        else
            waiting.emplace(worth, candidate);
    }
    return picks;
}

} // namespace earmark
