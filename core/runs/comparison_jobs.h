#pragma once

#include "base/reporter.h"

#include <QStringList>

#include <vector>

namespace earmark {

struct ComparisonJob {
    QString title;         ///< Begins its errors
    QStringList arguments; ///< For earmark
};

/// Runs the commands in order, so many at a time, and reports their progress as one. A failure or a crash is reported,
/// and the others go on. If the reporter wants to stop, so do they. None outlives this process.
void runComparisonJobs(const std::vector<ComparisonJob>& jobs, int atOnce, Reporter& reporter);

} // namespace earmark
