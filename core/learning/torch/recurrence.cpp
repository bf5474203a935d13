#include "learning/torch/recurrence.h"

#include <torch/csrc/autograd/autograd.h>

namespace earmark {
namespace {

namespace nn = torch::nn;

struct CellState {
    torch::Tensor output;
    torch::Tensor state;
};

// The shares are what the input and the last output give to the gates, in LibTorch's order.

CellState lstmStep(const torch::Tensor& inputShare, const torch::Tensor& outputShare, const torch::Tensor& cell)
{
    const auto gates = (inputShare + outputShare).chunk(4, 1);
    const auto next = gates[1].sigmoid() * cell + gates[0].sigmoid() * gates[2].tanh();
    return {gates[3].sigmoid() * next.tanh(), next};
}

CellState gruStep(const torch::Tensor& inputShare, const torch::Tensor& outputShare, const torch::Tensor& state)
{
    const auto fromInput = inputShare.chunk(3, 1);
    const auto fromOutput = outputShare.chunk(3, 1);
    const auto candidate = (fromInput[2] + (fromInput[0] + fromOutput[0]).sigmoid() * fromOutput[2]).tanh();
    const auto next = torch::lerp(candidate, state, (fromInput[1] + fromOutput[1]).sigmoid());
    return {next, next};
}

template <typename Options>
RecurrentLayer layerOf(const std::string& path, const Options& options, bool hasCellState)
{
    return {path.substr(0, path.find('.')), options.bidirectional() ? 2 : 1, static_cast<int>(options.hidden_size()),
            hasCellState};
}

} // namespace

std::vector<RecurrentLayer> recurrentLayersOf(const nn::Module& network)
{
    std::vector<RecurrentLayer> layers;
    for (const auto& item : network.named_modules({}, false)) {
        if (const auto* lstm = item.value()->as<nn::LSTM>())
            layers.push_back(layerOf(item.key(), lstm->options, true));
        else if (const auto* gru = item.value()->as<nn::GRU>())
            layers.push_back(layerOf(item.key(), gru->options, false));
    }
    return layers;
}

UnrolledSteps unroll(const RecurrentPass& pass, int direction, const torch::Tensor& outputGradient)
{
    const auto parameters = pass.module().named_parameters();
    const auto weight = [&](const std::string& name) {
        return parameters[name + (direction == 0 ? "_l0" : "_l0_reverse")].detach();
    };
    const auto outputWeight = weight("weight_hh");
    const auto outputBias = weight("bias_hh");
    const auto step = pass.module().as<nn::LSTM>() != nullptr ? lstmStep : gruStep;
    const auto shares = torch::linear(pass.byChunk(pass.input().detach()), weight("weight_ih"), weight("bias_ih"));
    const auto frames = shares.size(1);
    const auto units = outputWeight.size(1);

    const auto zeros = torch::zeros({shares.size(0), units}).requires_grad_();
    CellState now{zeros, zeros};
    std::vector<torch::Tensor> outputs(frames);
    std::vector<torch::Tensor> states(frames);
    for (std::int64_t count = 0; count < frames; ++count) {
        const auto frame = direction == 0 ? count : frames - 1 - count;
        now = step(shares.select(1, frame), torch::linear(now.output, outputWeight, outputBias), now.state);
        outputs[frame] = now.output;
        states[frame] = now.state;
    }
    const auto joined = torch::stack(outputs, 1);
    const auto gradients =
        torch::autograd::grad({joined}, states, {pass.byChunk(outputGradient).narrow(2, direction * units, units)});
    return {joined.detach(), torch::stack(states, 1).detach(), torch::stack(gradients, 1)};
}

} // namespace earmark
