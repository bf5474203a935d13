#pragma once

#include "base/reporter.h"
#include "batch/batch_results.h"
#include "workflows/import_summary.h"

namespace earmark {

/// Adds the recordings in which something was found to the project, which it creates if need be, and their events as
/// proposals. Doing so twice adds nothing. The summary's edit holds both.
ImportSummary loadAsProposals(const BatchResults& results, const QString& projectPath, Reporter& reporter);

} // namespace earmark
