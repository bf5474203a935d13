#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// The first half of the last dimension times the sigmoid of the second, then dropout. Differentiable.
at::Tensor gatedUnit(const at::Tensor& halves, double dropoutRate);

} // namespace earmark
