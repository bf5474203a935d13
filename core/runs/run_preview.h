#pragma once

#include "project/project.h"
#include "runs/run_settings.h"

namespace earmark {

/// What a run would learn from, what stands in its way, and how long it would take, in the form that
/// docs/command-line.md gives for `train --dry-run --json`. Changes nothing in the project.
QJsonObject previewRun(const Project& project, const RunSettings& settings);

} // namespace earmark
