#pragma once

#include "learning/architectures.h"
#include "project/project.h"

namespace earmark {

/// A fitted front end takes its sample rate, frame rate, window and bands from the events of the training split, or
/// without events from that split's recordings. Other architectures stay as they are. The recordings carry the splits.
Architecture fittedTo(const Project& project, const std::vector<Recording>& recordings, Architecture architecture);

} // namespace earmark
