#pragma once

#include "learning/torch/muon.h"
#include "learning/torch/tensors.h"

#include <torch/nn.h>

namespace earmark {

/// LibTorch's fused AdamW, and Muon beside it. All state is in tensors on the weights' device, so it can be saved like
/// weights, and a step never waits for a GPU.
class Optimiser {
public:
    /// Takes the parameters that need gradients. Muon is used only if it is given a precision.
    Optimiser(const torch::nn::Module& module, double weightDecay, std::optional<c10::ScalarType> muonPrecision = {});

    void setLearningRate(double rate) { m_learningRate.fill_(rate); }

    void minimise(const torch::Tensor& loss);

    /// Their names are unlike those of any weights.
    const NamedTensors& tensors() const { return m_state; }

private:
    double m_weightDecay;
    std::vector<torch::Tensor> m_parameters;
    std::vector<torch::Tensor> m_means;
    std::vector<torch::Tensor> m_meanSquares;
    std::vector<MuonMatrix> m_matrices;
    torch::Tensor m_steps;
    torch::Tensor m_learningRate;
    NamedTensors m_state;
};

} // namespace earmark
