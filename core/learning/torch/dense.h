#pragma once

#include "learning/torch/cpu/packed_matrices.h"
#include "learning/torch/prepared.h"

#include <torch/nn.h>

namespace earmark {

/// at::linear with float weights, in the input's precision. An object always takes the same layer's weights.
class DenseProduct {
public:
    at::Tensor operator()(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias) const;

private:
    Prepared<PackedMatrices> m_packed;
};

/// Like nn::Linear, in the input's precision.
class Dense : public torch::nn::Module {
public:
    Dense(std::int64_t inputs, std::int64_t outputs);

    at::Tensor forward(const at::Tensor& input) const { return m_product(input, m_weight, m_bias); }

    const at::Tensor& weight() const { return m_weight; }

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
    DenseProduct m_product;
};

} // namespace earmark
