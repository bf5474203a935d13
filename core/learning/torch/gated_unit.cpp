#include "learning/torch/gated_unit.h"

#include "learning/torch/cpu/elements.h"
#include "learning/torch/dropout.h"

#include <torch/nn.h>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr std::int64_t rowsPerTask = 256;

template <bool Drops, typename Element>
EARMARK_VECTORISED void gate(const ChannelRows rows, const DropoutMask mask, const Element* halves, Element* output)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const auto at = [=](std::int64_t column) { return load(halves[2 * start + column]); };
        const float kept = Drops ? mask[static_cast<std::uint32_t>(start) + channel] : 1;
        store(at(channel) * sigmoid(at(std::int64_t{rows.channels} + channel)) * kept, output[start + channel]);
    });
}

template <bool Drops, typename Element>
EARMARK_VECTORISED void ungate(const ChannelRows rows, const DropoutMask mask, const Element* halves,
                               const Element* gradient, Element* slopes)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const auto at = [=](std::int64_t column) { return load(halves[2 * start + column]); };
        const float kept = Drops ? mask[static_cast<std::uint32_t>(start) + channel] : 1;
        const float open = sigmoid(at(std::int64_t{rows.channels} + channel));
        const float slope = load(gradient[start + channel]) * kept * open;
        store(slope, slopes[2 * start + channel]);
        store(slope * at(channel) * (1 - open), slopes[2 * start + rows.channels + channel]);
    });
}

template <typename Action>
void forRowsOf(const at::Tensor& gated, const Action& action)
{
    const auto channels = static_cast<int>(gated.size(-1));
    withElementType(gated, [&](auto* element) {
        at::parallel_for(0, gated.numel() / channels, rowsPerTask, [&](std::int64_t begin, std::int64_t end) {
            action(ChannelRows{begin, end, channels}, element);
        });
    });
}

/// One pass over memory each way, where LibTorch's functions take three to five.
template <bool Drops>
struct GatedUnit : torch::autograd::Function<GatedUnit<Drops>> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& halves, double rate)
    {
        const auto seed = Drops ? DropoutMask::drawSeed() : 0;
        auto shape = halves.sizes().vec();
        shape.back() /= 2;
        auto output = halves.new_empty(shape);
        forRowsOf(output, [&]<typename Element>(const ChannelRows& rows, Element*) {
            gate<Drops>(rows, {rate, seed}, elementsOf<Element>(halves), elementsOf<Element>(output));
        });
        context->saved_data = {{"rate", rate}, {"seed", std::int64_t{seed}}};
        context->save_for_backward({halves});
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const DropoutMask mask(context->saved_data["rate"].toDouble(), context->saved_data["seed"].toInt());
        const auto halves = context->get_saved_variables().front();
        const auto gradient = gradients.front().contiguous();
        const auto slopes = at::empty_like(halves);
        forRowsOf(gradient, [&]<typename Element>(const ChannelRows& rows, Element*) {
            ungate<Drops>(rows, mask, elementsOf<Element>(halves), elementsOf<Element>(gradient),
                          elementsOf<Element>(slopes));
        });
        return {slopes, {}};
    }
};

} // namespace

at::Tensor gatedUnit(const at::Tensor& halves, double dropoutRate)
{
    if (!halves.is_cpu())
        return at::dropout(at::glu(halves), dropoutRate, true);
    return dropoutRate > 0 ? GatedUnit<true>::apply(halves.contiguous(), dropoutRate)
                           : GatedUnit<false>::apply(halves.contiguous(), dropoutRate);
}

} // namespace earmark
