#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

constexpr int lstmUnits = 100;

/// What an LSTM's backward pass needs of its forward pass. All are [frames, chunks, directions, values].
struct LstmTrace {
    at::Tensor outputs;
    at::Tensor gates; ///< Activated, in float
    at::Tensor cells; ///< In float
};

} // namespace earmark
