#pragma once

#include <torch/nn.h>

namespace earmark {

/// Draws a layer's weight and bias as LibTorch would. A layer starts with zeros, since drawing millions of weights only
/// to replace them would slow each detection's start.
template <typename Layer>
std::shared_ptr<Layer> drawn(std::shared_ptr<Layer> layer)
{
    const double bound = 1 / std::sqrt(layer->weight()[0].numel());
    for (const torch::Tensor& values : layer->parameters())
        values.detach().copy_(torch::empty(values.sizes()).uniform_(-bound, bound));
    return layer;
}

} // namespace earmark
