#pragma once

#include "base/reporter.h"
#include "batch/batch_results.h"
#include "learning/engine.h"

#include <map>

namespace earmark {

struct BatchSettings {
    QString modelPath;
    QStringList inputs; ///< Files and folders
    QString labelPath;  ///< The journal lies beside it, or in it if it is a folder
    bool hasFilePerRecording = false;
    Shard shard;
    bool startsAfresh = false;
    ComputeSettings compute;
    std::map<QString, double> thresholds; ///< By class; under the empty name, for all others
    QString scoresFolder;                 ///< Empty for none
    QString embeddingsFolder;
};

struct BatchRun {
    std::optional<BatchResults> results; ///< Not set if no file of a whole batch could be read
    qsizetype doneBefore = 0;            ///< Files that an earlier run had finished
};

/// Runs the model on each file that the journal lacks, or that has changed since. A file that cannot be read is
/// reported, and tried again the next time. Throws an Error for any other failure.
BatchRun runBatch(const BatchSettings& settings, Reporter& reporter);

} // namespace earmark
