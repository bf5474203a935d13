#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

constexpr int gpuLstmUnits = 100;

/// One LSTM layer on a GPU, from a state of zeros: [frames, chunks, inputs] to [frames, chunks, directions x units], in
/// float. The weights are in nn::LSTM's order. Differentiable.
at::Tensor gpuLstm(const at::Tensor& input, const std::vector<at::Tensor>& weights);

} // namespace earmark
