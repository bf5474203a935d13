#pragma once

#include <QString>

namespace earmark {

/// The files of the run that makes NAME.safetensors. They lie side by side.
struct RunFiles {
    explicit RunFiles(const QString& modelPath)
        : model(modelPath),
          stem(modelPath.endsWith(".safetensors") ? modelPath.chopped(12) : modelPath),
          settings(stem + ".settings.json"),
          checkpoint(stem + ".checkpoint")
    {
    }

    /// The best model of an earlier stage, counted from 1, where the run was asked to keep those.
    QString stageModel(int stage) const { return stem + ".stage" + QString::number(stage) + ".safetensors"; }

    QString model;
    QString stem;
    QString settings;   ///< Repeats the run; written with the model
    QString checkpoint; ///< There from the run's first step until it has finished
};

} // namespace earmark
