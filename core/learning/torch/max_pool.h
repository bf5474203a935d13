#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// The maximum over each `pool` rows of [batch, rows, columns, channels], of which there are at most 256.
/// The last group may be short. Differentiable.
at::Tensor maxPoolRows(const at::Tensor& input, std::int64_t pool);

} // namespace earmark
