#include "learning/torch/normalisation.h"

#include "learning/torch/cpu/normalisation_kernels.h"

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr std::int64_t valuesPerTask = 1 << 15;

/// Gives each task some rows and two sums for each channel, and returns their totals. So these are independent of
/// the threads.
template <typename Action>
at::Tensor sumOverRows(const at::Tensor& planes, const Action& action)
{
    const auto channels = static_cast<int>(planes.size(3));
    const auto rows = planes.numel() / channels;
    const auto rowsPerTask = 1 + valuesPerTask / channels;
    const auto sums = at::zeros({(rows + rowsPerTask - 1) / rowsPerTask, 2, channels});
    withElementType(planes, [&]<typename Element>(Element*) {
        forEachIndex(sums.size(0), [&](std::int64_t task) {
            action(ChannelRows{task * rowsPerTask, std::min(rows, (task + 1) * rowsPerTask), channels},
                   elementsOf<Element>(planes), elementsOf<float>(sums) + task * 2 * channels);
        });
    });
    return sums.sum(0);
}

template <typename Steps>
struct Normalisation : torch::autograd::Function<Normalisation<Steps>> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& planes, const at::Tensor& inputBias,
                              const at::Tensor& weight, const at::Tensor& bias, torch::nn::BatchNorm2dImpl* norm,
                              double rate)
    {
        const auto seed = rate > 0 ? DropoutMask::drawSeed() : 0;
        const Steps steps{elementsOf<float>(inputBias), {rate, seed}};
        auto mean = norm->running_mean;
        auto variance = norm->running_var;
        if (norm->is_training()) {
            const auto count = static_cast<double>(planes.numel()) / static_cast<double>(planes.size(3));
            const auto moments = sumOverRows(planes, [&](const ChannelRows& rows, const auto* input,
                                                         float* sums) { addMoments(rows, steps, input, sums); }) /
                                 count;
            mean = moments[0];
            variance = (moments[1] - mean.square()).clamp_min_(0);
            const double momentum = norm->options.momentum().value_or(1);
            norm->running_mean.lerp_(mean, momentum);
            norm->running_var.lerp_(variance * (count / std::max(1.0, count - 1)), momentum);
        }
        const auto sharpness = (variance + norm->options.eps()).rsqrt_();
        const auto scale = weight * sharpness;
        const auto terms = at::stack({scale, bias - mean * scale, mean, sharpness});
        auto output = at::empty_like(planes);
        sumOverRows(planes, [&]<typename Element>(const ChannelRows& rows, const Element* input, float*) {
            normalise(rows, steps, elementsOf<float>(terms), input, elementsOf<Element>(output));
        });
        context->saved_data = {{"rate", rate}, {"seed", std::int64_t{seed}}, {"isTraining", norm->is_training()}};
        context->save_for_backward({planes, inputBias, terms});
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const at::Tensor& planes = saved[0];
        const float* terms = elementsOf<float>(saved[2]);
        const Steps steps{elementsOf<float>(saved[1]),
                          DropoutMask(context->saved_data["rate"].toDouble(), context->saved_data["seed"].toInt())};
        const auto gradient = gradients.front().contiguous();
        const auto ofNorm =
            sumOverRows(planes, [&]<typename Element>(const ChannelRows& rows, const Element* input, float* sums) {
                addSlopeMoments(rows, steps, terms, input, elementsOf<Element>(gradient), sums);
            });
        const auto means = ofNorm * (context->saved_data["isTraining"].toBool() ? planes.size(3) : 0) / planes.numel();
        const auto slopes = at::empty_like(planes);
        const auto ofInput =
            sumOverRows(planes, [&]<typename Element>(const ChannelRows& rows, const Element* input, float* sums) {
                passSlopesBack(rows, steps, terms, elementsOf<float>(means), input, elementsOf<Element>(gradient),
                               elementsOf<Element>(slopes), sums);
            });
        return {slopes, ofInput[0], ofNorm[1], ofNorm[0], {}, {}};
    }
};

template <typename Steps>
torch::Tensor onCpu(const torch::Tensor& planes, const torch::Tensor& inputBias, double rate,
                    torch::nn::BatchNorm2d& norm)
{
    return Normalisation<Steps>::apply(planes.contiguous(), inputBias, norm->weight, norm->bias, norm.get(), rate);
}

torch::Tensor plainly(const torch::Tensor& planes, torch::nn::BatchNorm2d& norm)
{
    return norm(planes.permute({0, 3, 1, 2})).permute({0, 2, 3, 1});
}

} // namespace

torch::Tensor normalisedSigmoid(const torch::Tensor& planes, const torch::Tensor& bias, double dropoutRate,
                                torch::nn::BatchNorm2d& norm)
{
    if (!planes.is_cpu())
        return plainly(at::dropout((planes + bias.to(planes.scalar_type())).sigmoid_(), dropoutRate, true), norm);
    return dropoutRate > 0 ? onCpu<SigmoidBefore<true>>(planes, bias, dropoutRate, norm)
                           : onCpu<SigmoidBefore<false>>(planes, bias, 0, norm);
}

torch::Tensor rectifiedNorm(const torch::Tensor& planes, torch::nn::BatchNorm2d& norm)
{
    return planes.is_cpu() ? onCpu<ReluAfter>(planes, at::zeros(planes.size(3)), 0, norm)
                           : plainly(planes, norm).relu_();
}

} // namespace earmark
