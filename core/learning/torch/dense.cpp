#include "learning/torch/dense.h"

namespace earmark {
namespace {

constexpr std::int64_t rowsPerBlock = 48;

template <typename Element>
EARMARK_VECTORISED void addBias(const ChannelRows rows, const float* sums, const float* bias, Element* output)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        store(sums[start + channel] + bias[channel], output[start + channel]);
    });
}

} // namespace

at::Tensor DenseProduct::operator()(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias) const
{
    const auto precision = input.scalar_type();
    if (!input.is_cpu() || !c10::InferenceMode::is_enabled())
        return at::linear(input, weight.to(precision), bias.to(precision));

    // A scorer's products are too small to pay for laying out the weights each time.
    const auto packed = m_packed.get([&] { return PackedMatrices(weight.t().unsqueeze(0), precision); });
    const auto rows = input.flatten(0, -2).contiguous();
    const auto output = rows.new_empty({rows.size(0), weight.size(0)});
    const auto sums = at::empty({rowsPerBlock, weight.size(0)});
    withElementType(rows, [&]<typename Element>(Element*) {
        for (std::int64_t first = 0; first < rows.size(0); first += rowsPerBlock) {
            const auto count = std::min(rowsPerBlock, rows.size(0) - first);
            packed.multiply<Element>({elementsOf<Element>(rows) + first * rows.size(1), count, rows.size(1)}, 0,
                                     elementsOf<float>(sums));
            addBias({0, count, packed.columns()}, elementsOf<float>(sums), elementsOf<float>(bias),
                    elementsOf<Element>(output) + first * output.size(1));
        }
    });
    return output.unflatten(0, input.sizes().slice(0, input.dim() - 1));
}

Dense::Dense(std::int64_t inputs, std::int64_t outputs)
    : m_weight(register_parameter("weight", torch::zeros({outputs, inputs}))),
      m_bias(register_parameter("bias", torch::zeros(outputs)))
{
}

} // namespace earmark
