#pragma once

#include "project/recording_labels.h"

namespace earmark {

// A draft that shows one side of a disagreement has one of these ids, which no stored event has.
constexpr Id myGhostId = -2;
constexpr Id theirGhostId = -3;

} // namespace earmark
