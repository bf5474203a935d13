#pragma once

#include "learning/torch/lstm_trace.h"

namespace earmark {

// cuDNN takes 2 microseconds for each frame, and the directions one after the other: most of a training step.
// The weights are [directions, gates, units].

/// Takes what the input and the biases give to the gates. The outputs are in float.
LstmTrace advanceLstmOnGpu(const at::Tensor& inputShares, const at::Tensor& weights);

/// The slopes of the gates before their activation.
at::Tensor gateSlopesOnGpu(const LstmTrace& trace, const at::Tensor& weights, const at::Tensor& outputSlopes);

} // namespace earmark
