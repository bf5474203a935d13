#include "learning/torch/gated_unit.h"

#include "learning/torch/dropout.h"
#include "learning/torch/vectorised.h"

#include <ATen/Parallel.h>
#include <torch/nn.h>

#include <numbers>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr std::int64_t rowsPerTask = 256;

/// Right to about 1e-7. Compilers do not vectorise std::exp.
inline float sigmoid(float value)
{
    constexpr float rounder = 0x1.8p23F; // A sum with this holds the nearest whole number in its last bits
    const float limited = value < -80 ? -80 : value > 80 ? 80 : value;
    const float rounded = rounder - limited * std::numbers::log2e_v<float>;
    const float rest = (rounder - rounded) * std::numbers::ln2_v<float> - limited;
    float series = 1;
#pragma GCC unroll 6
    for (int term = 6; term > 0; --term)
        series = 1 + series * (rest * (1.0F / term));
    return 1 / (1 + series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(rounded) + 127U) << 23U));
}

struct Rows {
    std::int64_t begin;
    std::int64_t end;
    int channels;
};

template <bool Drops, typename Element>
EARMARK_VECTORISED void gate(const Rows rows, const DropoutMask mask, const Element* halves, Element* output)
{
    for (auto first = rows.begin * rows.channels; first < rows.end * rows.channels; first += rows.channels) {
        const Element* values = halves + 2 * first;
        const Element* gates = values + rows.channels;
#pragma omp simd simdlen(16)
        for (int channel = 0; channel < rows.channels; ++channel) {
            const float kept = Drops ? mask[static_cast<std::uint32_t>(first) + channel] : 1;
            store(load(values[channel]) * sigmoid(load(gates[channel])) * kept, output[first + channel]);
        }
    }
}

template <bool Drops, typename Element>
EARMARK_VECTORISED void ungate(const Rows rows, const DropoutMask mask, const Element* halves, const Element* gradient,
                               Element* slopes)
{
    for (auto first = rows.begin * rows.channels; first < rows.end * rows.channels; first += rows.channels) {
        const Element* values = halves + 2 * first;
        const Element* gates = values + rows.channels;
        Element* valueSlopes = slopes + 2 * first;
        Element* gateSlopes = valueSlopes + rows.channels;
#pragma omp simd simdlen(16)
        for (int channel = 0; channel < rows.channels; ++channel) {
            const float kept = Drops ? mask[static_cast<std::uint32_t>(first) + channel] : 1;
            const float open = sigmoid(load(gates[channel]));
            const float slope = load(gradient[first + channel]) * kept * open;
            store(slope, valueSlopes[channel]);
            store(slope * load(values[channel]) * (1 - open), gateSlopes[channel]);
        }
    }
}

template <typename Action>
void forRowsOf(const at::Tensor& gated, const Action& action)
{
    const auto channels = static_cast<int>(gated.size(-1));
    withElementType(gated, [&](auto* element) {
        at::parallel_for(0, gated.numel() / channels, rowsPerTask,
                         [&](std::int64_t begin, std::int64_t end) { action(Rows{begin, end, channels}, element); });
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
        forRowsOf(output, [&]<typename Element>(const Rows& rows, Element*) {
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
        forRowsOf(gradient, [&]<typename Element>(const Rows& rows, Element*) {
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
