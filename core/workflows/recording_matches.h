#pragma once

#include "project/recording_labels.h"

namespace earmark {

/// For each of another project's recordings, the position of the one here with the same audio. None is used twice.
std::vector<std::optional<std::size_t>> matchRecordings(const std::vector<Recording>& mine,
                                                        const std::vector<Recording>& theirs);

} // namespace earmark
