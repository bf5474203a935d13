#include "learning/torch/networks/gated_block.h"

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

torch::Tensor convolve(const torch::Tensor& input, const GatedBlock::Layer& layer)
{
    return torch::conv2d(input.permute({0, 3, 1, 2}), layer.weight, layer.bias, 1, {layer.weight.size(2) / 2, 0})
        .permute({0, 2, 3, 1});
}

torch::Tensor dense(const torch::Tensor& input, const GatedBlock::Layer& layer)
{
    return torch::linear(input, layer.weight, layer.bias);
}

/// Nothing normalises between the GLUs, so each is scaled on its own input.
void standardise(const GatedBlock::Layer& layer, const torch::Tensor& input)
{
    const auto [deviation, mean] = torch::std_mean(convolve(input, layer), {0, 1, 2});
    const auto gain = firstDeviation / deviation.clamp_min(0.01);
    layer.weight.mul_(gain.view({-1, 1, 1, 1}));
    layer.bias.sub_(mean).mul_(gain);
    layer.bias.chunk(2).back().add_(firstGateMean);
}

} // namespace

GatedBlock::GatedBlock(const Shape& shape) : m_shape(shape)
{
    const auto add = [&](LayerName index, const std::string& name, torch::IntArrayRef sizes) {
        const auto format = sizes.size() == 4 ? torch::MemoryFormat::ChannelsLast : torch::MemoryFormat::Contiguous;
        const auto layer = register_module(name, std::make_shared<torch::nn::Module>());
        m_layers.at(index) = {layer->register_parameter("weight", torch::empty(sizes, torch::kFloat, format)),
                              layer->register_parameter("bias", torch::zeros(sizes.front()))};
    };
    add(FirstGlu, "glu0", {2 * shape.outputs, shape.inputs, shape.kernel, 1});
    add(SecondGlu, "glu1", {2 * shape.outputs, shape.outputs, shape.kernel, 1});
    if (!shape.isResidual)
        return;
    if (shape.inputs != shape.outputs)
        add(Shortcut, "shortcut", {shape.outputs, shape.inputs, 1, 1});
    add(Expand, "expand", {expansion * shape.outputs, shape.outputs});
    add(Excite, "excite", {shape.outputs, expansion * shape.outputs});
}

GatedBlock::Layers GatedBlock::layersAs(torch::ScalarType precision) const
{
    Layers layers = m_layers;
    for (Layer& layer : layers) {
        if (layer.weight.defined())
            layer = {layer.weight.to(precision), layer.bias.to(precision)};
    }
    return layers;
}

torch::Tensor GatedBlock::forward(const torch::Tensor& input, const Layers& layers) const
{
    const auto hidden = gatedUnit(convolve(input, layers[FirstGlu]), is_training() ? dropoutRate : 0);
    auto output = gatedUnit(convolve(hidden, layers[SecondGlu]), 0);
    if (!m_shape.isResidual)
        return maxPoolRows(output, m_shape.pool);

    output += layers[Shortcut].weight.defined() ? convolve(input, layers[Shortcut]) : input;
    const auto squeezed = output.sum(1, true) / output.size(1);
    // The factors are positive and the same for all steps, so they may come after the pool.
    return maxPoolRows(output, m_shape.pool) * dense(dense(squeezed, layers[Expand]).relu(), layers[Excite]).sigmoid();
}

torch::Tensor GatedBlock::calibrate(const torch::Tensor& input)
{
    for (const Layer& layer : m_layers) {
        if (layer.weight.defined())
            layer.weight.copy_(torch::randn(layer.weight.sizes()) / std::sqrt(layer.weight[0].numel()));
    }
    standardise(m_layers[FirstGlu], input);
    standardise(m_layers[SecondGlu], gatedUnit(convolve(input, m_layers[FirstGlu]), 0));
    if (m_shape.isResidual)
        m_layers[Excite].weight.zero_();
    return forward(input, m_layers);
}

} // namespace earmark
