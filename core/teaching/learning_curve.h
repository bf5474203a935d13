#pragma once

#include "teaching/simulation.h"

namespace earmark {

/// Short trainings on an eighth, a quarter, half and all of the labelled training audio, scored on validation. Each
/// seed has its own nested shares. Throws as simulateReview() does.
SimulatedCurve measureLearningCurve(const Project& project, RunSettings settings, int seeds, Reporter& reporter);

/// One sentence on whether more labelling still helps. The curve has at least two points, each twice the one before.
QString verdictOn(const SimulatedCurve& curve);

} // namespace earmark
