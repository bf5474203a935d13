#include "learning/torch/networks/gated_block.h"

#include "learning/torch/cuda/scoring_kernels.h"
#include "learning/torch/gated_unit.h"
#include "learning/torch/max_pool.h"

namespace earmark {
namespace {

constexpr double dropoutRate = 0.2;
constexpr int expansion = 12;

// Gates that start nearly open make a GLU nearly linear, so that eight in a row neither lose a signal nor magnify
// noise.
constexpr double firstGateMean = 2;
constexpr double firstDeviation = 0.5;

torch::Tensor gated(const torch::Tensor& input, const Convolution& glu, double rate)
{
    if (suitsScoringKernels(input, input.scalar_type()))
        return gateOnGpu(glu.withoutBias(input), glu.bias());
    return gatedUnit(glu.forward(input), rate);
}

/// Nothing normalises between the GLUs, so each is scaled on its own input.
void standardise(const Convolution& glu, const torch::Tensor& input)
{
    const auto [deviation, mean] = torch::std_mean(glu.withoutBias(input), {0, 1, 2});
    const auto gain = firstDeviation / deviation.clamp_min(0.01);
    glu.weight().mul_(gain.view({-1, 1, 1, 1}));
    glu.bias().copy_(-mean * gain);
    glu.bias().chunk(2).back().add_(firstGateMean);
}

} // namespace

GatedBlock::GatedBlock(const Shape& shape) : m_shape(shape)
{
    const auto convolution = [&](const std::string& name, int outputs, int inputs, int kernel) {
        return register_module(name,
                               std::make_shared<Convolution>(torch::IntArrayRef{outputs, inputs, kernel, 1}, true));
    };
    m_firstGlu = convolution("glu0", 2 * shape.outputs, shape.inputs, shape.kernel);
    m_secondGlu = convolution("glu1", 2 * shape.outputs, shape.outputs, shape.kernel);
    if (!shape.isResidual)
        return;
    if (shape.inputs != shape.outputs)
        m_shortcut = convolution("shortcut", shape.outputs, shape.inputs, 1);
    m_expand = register_module("expand", std::make_shared<Dense>(shape.outputs, expansion * shape.outputs));
    m_excite = register_module("excite", std::make_shared<Dense>(expansion * shape.outputs, shape.outputs));
}

torch::Tensor GatedBlock::forward(const torch::Tensor& input) const
{
    auto output = gated(gated(input, *m_firstGlu, is_training() ? dropoutRate : 0), *m_secondGlu, 0);
    if (!m_shape.isResidual)
        return maxPoolRows(output, m_shape.pool);

    output += m_shortcut ? m_shortcutProduct(input, m_shortcut->weight().flatten(1), m_shortcut->bias()) : input;
    const auto squeezed = output.sum(1, true) / output.size(1);
    // The factors are positive and the same for all steps, so they may come after the pool.
    return maxPoolRows(output, m_shape.pool) * m_excite->forward(m_expand->forward(squeezed).relu()).sigmoid();
}

torch::Tensor GatedBlock::calibrate(const torch::Tensor& input)
{
    for (const torch::Tensor& values : parameters()) {
        if (values.dim() > 1)
            values.copy_(torch::randn(values.sizes()) / std::sqrt(values[0].numel()));
    }
    standardise(*m_firstGlu, input);
    standardise(*m_secondGlu, gated(input, *m_firstGlu, 0));
    if (m_shape.isResidual)
        m_excite->weight().zero_();
    return forward(input);
}

} // namespace earmark
