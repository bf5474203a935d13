#pragma once

#include "runs/comparison_table.h"
#include "teaching/rehearsal.h"

namespace earmark {

enum class Picks { Queue, Random };

struct Simulation {
    QString folder;
    RunSettings settings;       ///< Its seed is the first
    std::vector<double> shares; ///< Rising, of the labelled training time
    int seeds = 1;
    std::vector<Picks> picks;
    Split split = Split::Test;
};

/// The rounds of one share, with a value for each seed. A round without a model has an F1 of 0.
struct SimulatedPoint {
    Spread minutes;
    Spread f1;
};

/// A point for each share.
using SimulatedCurve = std::vector<SimulatedPoint>;

/// Runs the review loop with the project's labels as the answers. Rounds that the folder holds are not trained again.
/// Throws Cancelled if the reporter asks to stop, and an Error if no round of the first seed gives a model.
std::map<Picks, SimulatedCurve> simulateReview(const Project& project, const Simulation& simulation,
                                               Reporter& reporter);

} // namespace earmark
