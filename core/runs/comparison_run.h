#pragma once

#include "runs/comparison_result.h"

namespace earmark {

/// Trains one run of a comparison, or goes on with it, scores each stage on the split, and writes the result.
/// A run that has its models and a result is only scored. One that is stopped leaves only its checkpoint.
void finishComparedRun(Project& project, const QString& folder, const RunSettings& settings, Split split,
                       Reporter& reporter);

} // namespace earmark
