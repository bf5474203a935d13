#pragma once

#include "metrics/detection_metrics.h"
#include "project/recording.h"

namespace earmark {

/// Reference events beside those of a model, or of a second annotator.
struct LabelComparison {
    QStringList classNames;
    std::vector<Recording> recordings;
    std::vector<FileComparison> files; ///< By recording, each with every class in order and with its known time

    /// For a class that cannot be scored as others are, why not. May be shorter than the classes.
    QStringList remarks;

    int classCount() const { return static_cast<int>(classNames.size()); }
};

} // namespace earmark
