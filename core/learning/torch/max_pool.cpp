#include "learning/torch/max_pool.h"

#include "learning/torch/cpu/elements.h"

#include <torch/nn.h>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The rows that give one pooled row.
struct Group {
    std::int64_t input;
    std::int64_t output;
    std::int64_t rows;
    std::int64_t rowLength;
};

template <typename Action>
void forEachGroup(const at::Tensor& input, const at::Tensor& output, std::int64_t pool, const Action& action)
{
    const auto rows = input.size(1);
    const auto groups = output.size(1);
    const auto rowLength = input.size(2) * input.size(3);
    forEachIndex(input.size(0) * groups, [&](std::int64_t index) {
        const auto first = index % groups * pool;
        action(Group{(index / groups * rows + first) * rowLength, index * rowLength, std::min(pool, rows - first),
                     rowLength});
    });
}

template <typename Element>
EARMARK_VECTORISED void findMaxima(const Group group, const Element* input, Element* output, std::uint8_t* winners)
{
    std::copy_n(input, group.rowLength, output);
    std::fill_n(winners, group.rowLength, 0);
    for (int row = 1; row < group.rows; ++row) {
#pragma omp simd
        for (std::int64_t index = 0; index < group.rowLength; ++index) {
            const Element candidate = input[row * group.rowLength + index];
            const Element best = output[index];
            const std::uint8_t winner = winners[index];
            const bool wins = load(candidate) > load(best);
            output[index] = wins ? candidate : best;
            winners[index] = wins ? static_cast<std::uint8_t>(row) : winner;
        }
    }
}

template <typename Element>
EARMARK_VECTORISED void passToWinners(const Group group, const Element* gradient, const std::uint8_t* winners,
                                      Element* spread)
{
    for (int row = 0; row < group.rows; ++row) {
#pragma omp simd
        for (std::int64_t index = 0; index < group.rowLength; ++index) {
            const Element slope = gradient[index];
            spread[row * group.rowLength + index] =
                winners[index] == static_cast<std::uint8_t>(row) ? slope : Element{};
        }
    }
}

/// LibTorch's own keeps eight bytes for each winner, and its backward pass is not vectorised.
struct MaxPool : torch::autograd::Function<MaxPool> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, std::int64_t pool)
    {
        auto output = input.new_empty({input.size(0), (input.size(1) + pool - 1) / pool, input.size(2), input.size(3)});
        const auto winners = at::empty(output.sizes(), at::kByte);
        withElementType(input, [&]<typename Element>(Element*) {
            forEachGroup(input, output, pool, [&](const Group& group) {
                findMaxima(group, elementsOf<Element>(input) + group.input, elementsOf<Element>(output) + group.output,
                           elementsOf<std::uint8_t>(winners) + group.output);
            });
        });
        context->saved_data = {{"pool", pool}, {"shape", input.sizes()}};
        context->save_for_backward({winners});
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto winners = context->get_saved_variables().front();
        const auto gradient = gradients.front().contiguous();
        const auto spread = gradient.new_empty(context->saved_data["shape"].toIntVector());
        withElementType(gradient, [&]<typename Element>(Element*) {
            forEachGroup(spread, gradient, context->saved_data["pool"].toInt(), [&](const Group& group) {
                passToWinners(group, elementsOf<Element>(gradient) + group.output,
                              elementsOf<std::uint8_t>(winners) + group.output,
                              elementsOf<Element>(spread) + group.input);
            });
        });
        return {spread, {}};
    }
};

} // namespace

at::Tensor maxPoolRows(const at::Tensor& input, std::int64_t pool)
{
    if (input.is_cpu())
        return MaxPool::apply(input.contiguous(), pool);
    if (input.size(1) % pool == 0) { // Faster, where it applies
        const auto groups = input.unflatten(1, {-1, pool});
        return input.requires_grad() ? std::get<0>(groups.max(2)) : groups.amax(2);
    }
    return at::max_pool2d(input.permute({0, 3, 1, 2}), {pool, 1}, {pool, 1}, 0, 1, true).permute({0, 2, 3, 1});
}

} // namespace earmark
