#pragma once

#include "learning/torch/dense.h"
#include "learning/torch/lstm_trace.h"

namespace earmark {

/// Runs an LSTM of one layer and lstmUnits from a state of zeros. An object always takes the same LSTM.
class LstmRunner {
public:
    /// Takes and gives [frames, chunks, width]; in the input's precision, but a GPU gives float.
    torch::Tensor operator()(const torch::nn::LSTM& lstm, const torch::Tensor& input) const;

private:
    Prepared<std::array<torch::Tensor, 3>> m_joined;
    DenseProduct m_inputProduct;
    Prepared<PackedMatrices> m_packed;
};

} // namespace earmark
