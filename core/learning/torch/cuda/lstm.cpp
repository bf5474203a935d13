#include "learning/torch/cuda/lstm.h"

#include "learning/torch/cuda/lstm_kernels.h"
#include "learning/torch/cuda/program.h"

#include <torch/nn.h>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr int gateCount = 4 * gpuLstmUnits;

const CudaProgram& program()
{
    static const CudaProgram compiled("constexpr int units = " + std::to_string(gpuLstmUnits) + ';' + lstmKernels);
    return compiled;
}

template <typename... Tensors>
void launch(const char* kernel, const at::Tensor& gates, const Tensors&... others)
{
    // The kernels count in 32 bits.
    TORCH_CHECK(gates.numel() <= std::numeric_limits<int>::max(), "the LSTM is out of memory for so many frames");
    const auto [frames, chunks, directions] = std::array{gates.size(0), gates.size(1), gates.size(2)};
    program().launch(kernel, chunks * directions, gateCount, gates.data_ptr(), others.data_ptr()...,
                     static_cast<int>(frames), static_cast<int>(directions));
}

/// cuDNN takes 2 microseconds for each frame, and the directions one after the other: most of a training step.
struct Recurrence : torch::autograd::Function<Recurrence> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& inputShares, const at::Tensor& weights)
    {
        const auto gates = inputShares.to(at::kFloat, false, true, at::MemoryFormat::Contiguous);
        const auto cells = gates.new_empty({gates.size(0), gates.size(1), gates.size(2), gpuLstmUnits});
        auto outputs = at::empty_like(cells);
        launch("forward", gates, weights, cells, outputs);
        context->save_for_backward({gates, weights, cells, outputs});
        return outputs;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const auto& [gates, weights, cells, outputs] = std::tie(saved[0], saved[1], saved[2], saved[3]);
        const auto slopes = at::empty_like(gates);
        launch("backward", gates, weights, cells, gradients.front().contiguous(), slopes);

        // A frame's gates saw the output of the frame before it, or after it in the second direction.
        std::vector<at::Tensor> weightSlopes;
        for (int direction = 0; direction < gates.size(2); ++direction) {
            const auto rowsOf = [&](const at::Tensor& values, int firstFrame) {
                return values.select(2, direction).narrow(0, firstFrame, gates.size(0) - 1).flatten(0, 1);
            };
            weightSlopes.push_back(rowsOf(slopes, 1 - direction).t().mm(rowsOf(outputs, direction)));
        }
        return {slopes, at::stack(weightSlopes)};
    }
};

} // namespace

at::Tensor gpuLstm(const at::Tensor& input, const std::vector<at::Tensor>& weights)
{
    const auto ofAllDirections = [&](std::size_t part) {
        return weights.size() == 4 ? weights[part] : at::cat({weights[part], weights[part + 4]});
    };
    const auto precision = input.scalar_type();
    const auto inputShares =
        at::linear(input, ofAllDirections(0).to(precision), (ofAllDirections(2) + ofAllDirections(3)).to(precision));
    return Recurrence::apply(inputShares.unflatten(2, {-1, gateCount}),
                             ofAllDirections(1).unflatten(0, {-1, gateCount}).contiguous())
        .flatten(2);
}

} // namespace earmark
