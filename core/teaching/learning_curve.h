#pragma once

#include "teaching/simulation.h"

namespace earmark {

struct LearningCurve {
    SimulatedCurve points;       ///< At least two, each with twice the audio of the one before
    bool isUndertrained = false; ///< The steps were too few for so much audio, which flattens a curve
};

/// Short trainings on a quarter, half and all of the labelled training audio, scored on validation. Each seed has its
/// own nested shares. Throws as simulateReview() does.
LearningCurve measureLearningCurve(const Project& project, RunSettings settings, int seeds, Reporter& reporter);

/// One sentence on whether more labelling still helps.
QString verdictOn(const LearningCurve& curve);

} // namespace earmark
