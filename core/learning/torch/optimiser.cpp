#include "learning/torch/optimiser.h"

namespace earmark {
namespace {

constexpr double meanDecay = 0.9;
constexpr double meanSquareDecay = 0.999;
constexpr double epsilon = 1e-8;

} // namespace

Optimiser::Optimiser(const torch::nn::Module& module, double weightDecay, std::optional<c10::ScalarType> muonPrecision)
    : m_weightDecay(weightDecay)
{
    for (const auto& item : module.named_parameters()) {
        if (!item.value().requires_grad())
            continue;
        if (muonPrecision && item.value().dim() > 1 && !isOfHead(item.key())) {
            m_matrices.push_back(
                {item.value(), m_state["muon.mean." + item.key()] = torch::zeros_like(item.value()), *muonPrecision});
            continue;
        }
        m_parameters.push_back(item.value());
        m_means.push_back(m_state["adam.mean." + item.key()] = torch::zeros_like(item.value()));
        m_meanSquares.push_back(m_state["adam.mean_square." + item.key()] = torch::zeros_like(item.value()));
    }
    m_steps = m_state["adam.steps"] = m_parameters.front().new_zeros({1});
    m_learningRate = m_steps.new_zeros({});
}

void Optimiser::minimise(const torch::Tensor& loss)
{
    // Unlike torch::autograd::grad, this gives each gradient its parameter's layout, which the fused step needs.
    loss.backward();
    std::vector<torch::Tensor> gradients(m_parameters.size());
    std::ranges::transform(m_parameters, gradients.begin(),
                           [](const torch::Tensor& parameter) { return std::exchange(parameter.mutable_grad(), {}); });

    const torch::NoGradGuard noGradients;
    m_steps.add_(1);
    at::_fused_adamw_(m_parameters, gradients, m_means, m_meanSquares, {}, std::vector(m_parameters.size(), m_steps),
                      m_learningRate, meanDecay, meanSquareDecay, m_weightDecay, epsilon, false, false);
    for (const MuonMatrix& matrix : m_matrices)
        matrix.step(m_learningRate, m_weightDecay);
}

} // namespace earmark
