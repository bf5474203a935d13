#include "learning/torch/lstm_layer.h"

#include "learning/torch/cpu/lstm.h"
#include "learning/torch/cuda/lstm.h"

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr int gateCount = 4 * lstmUnits;

PackedMatrices packedFor(const at::Tensor& inputShares, const at::Tensor& weights)
{
    return {weights.detach().mT(), inputShares.scalar_type()};
}

struct Recurrence : torch::autograd::Function<Recurrence> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& inputShares, const at::Tensor& weights)
    {
        const LstmTrace trace = inputShares.is_cpu()
                                    ? advanceLstmOnCpu(inputShares, packedFor(inputShares, weights), true)
                                    : advanceLstmOnGpu(inputShares, weights);
        context->save_for_backward({trace.outputs, trace.gates, trace.cells, weights});
        return trace.outputs;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const LstmTrace trace{saved[0], saved[1], saved[2]};
        const auto gateSlopes = trace.outputs.is_cpu() ? gateSlopesOnCpu : gateSlopesOnGpu;
        const auto slopes = gateSlopes(trace, saved[3], gradients.front().contiguous());

        // A frame's gates saw the output of the frame before it, or after it in the second direction.
        std::vector<at::Tensor> weightSlopes;
        for (int direction = 0; direction < slopes.size(2); ++direction) {
            const auto rowsOf = [&](const at::Tensor& values, int firstFrame) {
                return values.select(2, direction).narrow(0, firstFrame, slopes.size(0) - 1).flatten(0, 1);
            };
            weightSlopes.push_back(rowsOf(slopes, 1 - direction).t().mm(rowsOf(trace.outputs, direction)));
        }
        return {slopes, at::stack(weightSlopes)};
    }
};

/// The input weights, the biases and the recurrent weights of all directions.
std::array<torch::Tensor, 3> joinedWeights(const torch::nn::LSTM& lstm)
{
    const auto weights = lstm->all_weights();
    const auto joined = [&](std::size_t part) {
        return weights.size() == 4 ? weights[part] : at::cat({weights[part], weights[part + 4]});
    };
    return {joined(0), joined(2) + joined(3), joined(1).unflatten(0, {-1, gateCount}).contiguous()};
}

} // namespace

torch::Tensor LstmRunner::operator()(const torch::nn::LSTM& lstm, const torch::Tensor& input) const
{
    if (input.is_mps())
        return std::get<0>(lstm.ptr()->forward(input));
    const auto weights = m_joined.get([&] { return joinedWeights(lstm); });
    const auto shares = m_inputProduct(input, weights[0], weights[1]).unflatten(2, {-1, gateCount});
    if (!input.is_cpu() || at::GradMode::is_enabled())
        return Recurrence::apply(shares, weights[2]).flatten(2);
    return advanceLstmOnCpu(shares, m_packed.get([&] { return packedFor(shares, weights[2]); }), false)
        .outputs.flatten(2);
}

} // namespace earmark
