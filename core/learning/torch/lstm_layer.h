#pragma once

#include <torch/nn.h>

namespace earmark {

/// Runs an LSTM of one layer and gpuLstmUnits from a state of zeros, in the input's precision where the device allows.
/// Takes and gives [frames, chunks, width].
torch::Tensor runLstm(const torch::nn::LSTM& lstm, const torch::Tensor& input);

} // namespace earmark
