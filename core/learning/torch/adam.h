#pragma once

#include "learning/torch/network.h"

namespace earmark {

/// LibTorch's fused AdamW, with all of its state in tensors on the weights' device. So it can be saved like weights,
/// and a step never waits for a GPU.
class Adam {
public:
    /// Takes the parameters that need gradients.
    Adam(const torch::nn::Module& module, double weightDecay);

    void setLearningRate(double rate) { m_learningRate.fill_(rate); }

    void minimise(const torch::Tensor& loss);

    /// Their names are unlike those of any weights.
    const NamedTensors& tensors() const { return m_state; }

private:
    double m_weightDecay;
    std::vector<torch::Tensor> m_parameters;
    std::vector<torch::Tensor> m_means;
    std::vector<torch::Tensor> m_meanSquares;
    torch::Tensor m_steps;
    torch::Tensor m_learningRate;
    NamedTensors m_state;
};

} // namespace earmark
