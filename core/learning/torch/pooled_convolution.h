#pragma once

#include "learning/torch/convolution.h"

namespace earmark {

/// A 3x3 convolution without its bias, then the maximum over each `pool` rows. Differentiable.
/// Takes [batch, rows, columns, channels], and gives the same in that precision.
at::Tensor pooledConvolution(const at::Tensor& planes, const Convolution& convolution, int pool,
                             at::ScalarType precision);

} // namespace earmark
