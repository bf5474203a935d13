#pragma once

#include "base/reporter.h"
#include "learning/engine.h"
#include "model/model_file.h"
#include "project/project.h"

namespace earmark {

constexpr int mostTrainingSteps = 10'000'000;
constexpr int largestBatch = 512;
constexpr int defaultBatchSize = 16;

struct TrainingRequest {
    Architecture architecture = architectures.front();
    int steps = 0; ///< 0 chooses by the amount of labelled audio
    int batchSize = defaultBatchSize;
    int seed = 0;
    ComputeSettings compute;
};

/// In the order of `architectures`.
QStringList architectureNames();

/// Trains on the project's labels, writes the model, and makes it the project's active one.
/// On any failure, and if the model finds no event, neither the file nor the active model changes.
ModelInfo trainModel(Project& project, const QString& modelPath, const TrainingRequest& request, Reporter& reporter);

} // namespace earmark
