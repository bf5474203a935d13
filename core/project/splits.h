#pragma once

#include "project/project.h"

namespace earmark {

/// With fewer labelled groups than this, recordings are split into blocks of time.
constexpr int fewestGroupsToSplit = 5;

/// All recordings, with a split for the labelled audio that has none: 60/20/20 and balanced by class. A stored split
/// never changes, and a recording with only tags is never cut into blocks. Writes nothing.
std::vector<Recording> proposedSplits(const Project& project);

/// Whether any recording is split into blocks of time.
bool usesTimeBlocks(const std::vector<Recording>& recordings);

/// Stores the proposed splits, and returns whether they use blocks of time.
bool assignSplits(Project& project);

/// For each recording, the index of the first one that must share its split: by group, or as identical audio.
std::vector<std::size_t> splitFamilies(const std::vector<Recording>& recordings);

} // namespace earmark
