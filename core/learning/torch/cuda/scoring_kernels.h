#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

// ResGLU's scoring on a GPU waits for memory, so its steps between the convolutions are fused. They have no gradients.

/// Whether the work is a scorer's, on a GPU and in bfloat16.
bool suitsScoringKernels(const at::Tensor& input, at::ScalarType precision);

/// The bias, then the first half of the last dimension times the sigmoid of the second.
at::Tensor gateOnGpu(const at::Tensor& halves, const at::Tensor& bias);

/// Of float [..., 4 quarters x outputs]: a scale and a shift, the maximum of the quarters, and a leaky ReLU.
at::Tensor poolQuartersOnGpu(const at::Tensor& filtered, const at::Tensor& scale, const at::Tensor& shift, float leak);

} // namespace earmark
