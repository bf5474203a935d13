#pragma once

#include "base/reporter.h"
#include "model/model_file.h"
#include "project/project.h"
#include "runs/run_settings.h"

namespace earmark {

struct RunOptions {
    bool resumes =
        false; ///< Goes on from the checkpoint, with the settings that it holds, but any device that is given
    bool keepsStageModels = false;
    bool activates = true; ///< Makes the model the project's active one
    double checkpointSeconds = 30;
};

struct RunResult {
    bool isFinished = false; ///< Otherwise the reporter asked to stop, and the run can be resumed
    QString modelPath;       ///< Empty if it stopped before it had a model. A stopped run never replaces another's.
    ModelInfo model;
};

/// Trains on the project's labels, and writes the files that RunFiles names.
/// On any failure, and if the model finds nothing, neither a model that was there nor the active model changes.
RunResult trainModel(Project& project, const QString& modelPath, const RunSettings& settings, const RunOptions& options,
                     Reporter& reporter);

/// Trains on scenes alone. The settings' sources are a folder for each class, or a project.
RunResult pretrainModel(const QString& modelPath, const RunSettings& settings, const RunOptions& options,
                        Reporter& reporter);

} // namespace earmark
