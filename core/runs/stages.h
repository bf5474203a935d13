#pragma once

#include "runs/run_history.h"
#include "runs/training_plan.h"

namespace earmark {

/// The recipe as a list of stages, each with its number of steps.
std::vector<StageHistory> planStages(const RunSettings& settings, const TrainingPlan& plan);

StageHistory scenesStage(int steps);

bool augments(const RunSettings& settings, Recipe recipe);

/// Whether the stage leaves the layers before the recurrent ones as they are.
bool freezesEncoder(StageKind kind, const RunSettings& settings);

/// Throws an Error if the settings contradict each other, or name a model whose layers do not fit the network.
void requireUsableSettings(const RunSettings& settings);

} // namespace earmark
