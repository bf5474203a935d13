#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// A 3x3 convolution with same padding, then the maximum over each `pool` rows. Differentiable.
/// Takes [batch, channels, rows, columns], and gives channels-last activations in the given precision.
at::Tensor pooledConvolution(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias, int pool,
                             at::ScalarType precision);

} // namespace earmark
