#pragma once

#include "base/reporter.h"
#include "model/model_file.h"
#include "project/project.h"

namespace earmark {

/// Its path. Throws an Error if the project has none.
QString requireActiveModel(const Project& project);

struct QuickUpdate {
    QString modelPath;
    double secondsLearned = 0; ///< Of new or changed labels
    QStringList newClasses;
};

/// Teaches the active model the labels that it has not learned yet, outside the validation and test splits. Only its
/// recurrent layers and head change, and they learn from cached encodings, on the CPU. The result is a new file, which
/// becomes the active model. The shown recording's corrections come first, and its new scores are cached beforehand.
/// Throws an Error that says why if there is nothing to learn; nothing changes then.
QuickUpdate updateModel(Project& project, const std::optional<Recording>& shown, Reporter& reporter);

/// Makes the model before the last quick update the active one, and returns its path. Throws an Error.
QString revertUpdate(Project& project);

} // namespace earmark
