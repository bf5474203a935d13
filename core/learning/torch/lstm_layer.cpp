#include "learning/torch/lstm_layer.h"

#include "learning/torch/cuda/lstm.h"

namespace earmark {

torch::Tensor runLstm(const torch::nn::LSTM& lstm, const torch::Tensor& input)
{
    auto weights = lstm->all_weights();
    if (input.is_cuda())
        return gpuLstm(input, weights);
    for (auto& weight : weights)
        weight = weight.to(input.scalar_type());
    const bool isBidirectional = lstm->options.bidirectional();
    const auto state = input.new_zeros({isBidirectional ? 2 : 1, input.size(1), lstm->options.hidden_size()});
    return std::get<0>(
        torch::lstm(input, {state, state}, weights, true, 1, 0, lstm->is_training(), isBidirectional, false));
}

} // namespace earmark
