#pragma once

#include "base/reporter.h"
#include "runs/feature_store.h"

namespace earmark {

/// Decodes the clips into the store, and gives each its place there. A recording's clips must follow each other in
/// order. Throws Cancelled if the reporter wants to stop.
///
/// If asked to augment, it returns six more clips for each 30 s or less: two stretched, two shifted and two compressed,
/// as in the second paper. Their features are slow to make, and are kept in the user's cache folder.
std::vector<Clip> loadClips(std::vector<Clip>& clips, bool augments, FeatureStore& store, const QString& activity,
                            Reporter& reporter);

} // namespace earmark
