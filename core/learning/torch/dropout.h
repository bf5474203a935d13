#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// LibTorch's dropout draws its mask one number at a time on one core, which takes a quarter of a training step.
/// This one hashes each position with a seed from LibTorch's generator, so it is as repeatable.
at::Tensor fastDropout(const at::Tensor& input, double rate);

} // namespace earmark
