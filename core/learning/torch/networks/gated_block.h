#pragma once

#include "learning/torch/network.h"

namespace earmark {

/// GLU, dropout, GLU, the shortcut, squeeze and excitation, and a max pool, all along the steps of each frame's window.
class GatedBlock : public torch::nn::Module {
public:
    struct Shape {
        int inputs;
        int outputs;
        int kernel;
        int pool;
        bool isResidual; ///< Otherwise it has neither the shortcut nor squeeze and excitation
    };

    struct Layer {
        torch::Tensor weight;
        torch::Tensor bias;
    };

    /// The two halves of a GLU are one layer, with the gates last.
    enum LayerName { FirstGlu, SecondGlu, Shortcut, Expand, Excite, LayerCount };
    using Layers = std::array<Layer, LayerCount>;

    explicit GatedBlock(const Shape& shape);

    /// Apart from forward(), so that one conversion serves many pieces of a recording.
    Layers layersAs(torch::ScalarType precision) const;

    /// [batch, steps, frames, inputs] to [batch, pooled steps, frames, outputs].
    torch::Tensor forward(const torch::Tensor& input, const Layers& layers) const;

    /// Draws the first weights, scales them to this input, and returns the output.
    torch::Tensor calibrate(const torch::Tensor& input);

private:
    Shape m_shape;
    Layers m_layers;
};

} // namespace earmark
