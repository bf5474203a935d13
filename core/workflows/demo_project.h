#pragma once

#include "base/reporter.h"

namespace earmark {

/// Fills a new folder with synthetic recordings and a project, and returns the project's path. Most recordings come
/// labelled and checked. The others are for review, and are in the training split, so that corrections count.
QString createDemoProject(const QString& folder, Reporter& reporter);

} // namespace earmark
