#include "learning/torch/pooled_convolution.h"

#include "learning/torch/cpu/first_layer_kernels.h"
#include "learning/torch/max_pool.h"

#include <torch/nn.h>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The input of one pooled row: the rows that it pools, and one more on each side.
FirstLayerRow rowAt(const at::Tensor& padded, std::int64_t index, std::int64_t channels)
{
    const auto rowsPerItem = (padded.size(2) - 2) / firstLayerPool;
    return {padded.const_data_ptr<float>() + index / rowsPerItem * padded.stride(0) +
                index % rowsPerItem * firstLayerPool * padded.size(3),
            padded.size(3) - 2, channels};
}

/// With one input plane there is little arithmetic, and the time goes into writing values that the pool then drops.
/// This never writes them. The input gets no gradient.
struct FirstLayer : torch::autograd::Function<FirstLayer> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, const at::Tensor& weight,
                              at::ScalarType precision, bool needsGradient)
    {
        const auto channels = weight.size(0);
        const auto padded = at::constant_pad_nd(input.permute({0, 3, 1, 2}).to(at::kFloat), {1, 1, 1, 1}).contiguous();
        const auto taps = weight.flatten(1).t().contiguous();
        const auto output =
            at::empty({input.size(0), input.size(1) / firstLayerPool, input.size(2), channels}, precision);
        const auto winners = needsGradient ? at::empty(output.sizes(), at::kByte) : at::Tensor();

        withElementType(output, [&]<typename Element>(Element*) {
            forEachIndex(output.size(0) * output.size(1), [&](std::int64_t index) {
                const auto offset = index * output.stride(1);
                firstLayerForward(rowAt(padded, index, channels), taps.const_data_ptr<float>(),
                                  elementsOf<Element>(output) + offset,
                                  needsGradient ? winners.data_ptr<std::uint8_t>() + offset : nullptr);
            });
        });
        context->save_for_backward({padded, winners});
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients.front().contiguous();
        const auto channels = gradient.size(3);

        // A sum for each row keeps the result independent of the threads.
        const auto sums = at::zeros({gradient.size(0) * gradient.size(1), firstLayerTaps, channels});
        withElementType(gradient, [&]<typename Element>(Element*) {
            forEachIndex(sums.size(0), [&](std::int64_t index) {
                const auto offset = index * gradient.size(2) * channels;
                firstLayerBackward(rowAt(saved[0], index, channels), elementsOf<Element>(gradient) + offset,
                                   saved[1].const_data_ptr<std::uint8_t>() + offset,
                                   sums.data_ptr<float>() + index * sums.stride(0));
            });
        });
        return {{}, sums.sum(0).t().reshape({channels, 1, 3, 3}), {}, {}};
    }
};

} // namespace

at::Tensor pooledConvolution(const at::Tensor& planes, const Convolution& convolution, int pool,
                             at::ScalarType precision)
{
    if (planes.is_cpu() && planes.size(3) == 1 && pool == firstLayerPool && !planes.requires_grad())
        return FirstLayer::apply(planes, convolution.weight(), precision, at::GradMode::is_enabled());
    return maxPoolRows(convolution.withoutBias(planes.to(precision).contiguous()), pool);
}

} // namespace earmark
