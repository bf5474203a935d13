#pragma once

#include "model/model_file.h"
#include "project/project.h"
#include "runs/clip.h"
#include "runs/run_settings.h"

namespace earmark {

/// What a run will learn from. Labels in the test split have no part in it.
struct TrainingPlan {
    Recipe recipe = Recipe::Strong;                    ///< Never Automatic
    Architecture architecture = architectures.front(); ///< Fitted to the training split
    QStringList classes; ///< Those that are both present and absent somewhere in the training split
    std::vector<Clip> training;
    std::vector<Clip> validation; ///< Empty if it cannot judge a model
    std::vector<Clip> unlabelled;
    QStringList warnings;
};

/// The recordings carry the splits. A resumed run gives its model, whose classes and front end then stay.
/// Throws an Error that says what to do if there is nothing to learn.
TrainingPlan planTraining(const Project& project, const std::vector<Recording>& recordings, const RunSettings& settings,
                          const ModelInfo* resumed = nullptr);

} // namespace earmark
