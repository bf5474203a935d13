#pragma once

#include "base/reporter.h"
#include "project/project.h"

namespace earmark {

/// Writes the recordings that have events or are fully checked, and returns how many events it wrote.
/// Predictions are not labels, and are never part of it.
std::int64_t exportLabels(const Project& project, const QString& format, const QString& path, Reporter& reporter);

} // namespace earmark
