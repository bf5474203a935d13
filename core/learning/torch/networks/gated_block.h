#pragma once

#include "learning/torch/convolution.h"
#include "learning/torch/dense.h"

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

    explicit GatedBlock(const Shape& shape);

    /// [batch, steps, frames, inputs] to [batch, pooled steps, frames, outputs].
    torch::Tensor forward(const torch::Tensor& input) const;

    /// Draws the first weights, scales them to this input, and returns the output.
    torch::Tensor calibrate(const torch::Tensor& input);

private:
    Shape m_shape;
    // The two halves of a GLU are one layer, with the gates last.
    std::shared_ptr<Convolution> m_firstGlu;
    std::shared_ptr<Convolution> m_secondGlu;
    std::shared_ptr<Convolution> m_shortcut;
    std::shared_ptr<Dense> m_expand;
    std::shared_ptr<Dense> m_excite;
    DenseProduct m_shortcutProduct;
};

} // namespace earmark
