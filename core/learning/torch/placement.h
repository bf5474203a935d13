#pragma once

#include "learning/engine.h"

#include <c10/core/ScalarType.h>
#include <c10/core/Stream.h>

namespace earmark {

struct Placement {
    c10::Device device;
    c10::ScalarType precision;
    std::string description;
};

/// The one choice of device. Call it before anything else in LibTorch, which looks for CUDA only once.
/// Throws if a GPU was asked for and cannot be used.
Placement choosePlacement(const ComputeSettings& compute);

/// The setting belongs to the calling thread.
void useThreads(int count);

/// A queue of work beside the device's default one. Only CUDA has others.
c10::Stream newStream(c10::Device device);

} // namespace earmark
