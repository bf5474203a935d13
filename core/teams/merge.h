#pragma once

#include "base/reporter.h"
#include "teams/merge_counts.h"
#include "teams/team_store.h"

namespace earmark {

struct MergeResult {
    MergeCounts counts;
    TeamEdit applied; ///< Empty if the other copy had nothing new
};

/// Brings the work in another copy into the project, in one transaction. The other copy is only read.
MergeResult mergeCopy(TeamStore& project, const QString& otherPath, Reporter& reporter);

} // namespace earmark
