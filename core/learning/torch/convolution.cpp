#include "learning/torch/convolution.h"

#include "learning/torch/cpu/winograd.h"

namespace earmark {

Convolution::Convolution(torch::IntArrayRef shape, bool hasBias)
{
    m_weight = register_parameter("weight", torch::empty(shape, torch::kFloat, at::MemoryFormat::ChannelsLast).zero_());
    if (hasBias)
        m_bias = register_parameter("bias", torch::zeros(shape.front()));
}

torch::Tensor Convolution::convolve(const torch::Tensor& planes, const torch::Tensor& bias) const
{
    const auto precision = planes.scalar_type();
    if (planes.is_cpu() && suitsWinograd(m_weight, planes)) {
        const auto output =
            winogradConvolution(planes, m_weight, m_packed.get([&] { return winogradWeights(m_weight, planes); }));
        return bias.defined() ? output.add_(bias) : output;
    }
    return torch::conv2d(planes.permute({0, 3, 1, 2}), m_converted.get([&] { return m_weight.to(precision); }),
                         bias.defined() ? bias.to(precision) : bias, 1, {m_weight.size(2) / 2, m_weight.size(3) / 2})
        .permute({0, 2, 3, 1});
}

} // namespace earmark
