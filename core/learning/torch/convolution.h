#pragma once

#include "learning/torch/cpu/packed_matrices.h"
#include "learning/torch/prepared.h"

#include <torch/nn.h>

namespace earmark {

/// A convolution with same padding, by the fastest way that the device has. Takes and gives
/// [batch, rows, columns, channels], in the input's precision. A scorer's planes always have the same number of rows.
class Convolution : public torch::nn::Module {
public:
    /// The shape is [outputs, inputs, rows, columns].
    Convolution(torch::IntArrayRef shape, bool hasBias);

    torch::Tensor forward(const torch::Tensor& planes) const { return convolve(planes, m_bias); }

    /// For a caller who adds it more cheaply, after a pool.
    torch::Tensor withoutBias(const torch::Tensor& planes) const { return convolve(planes, {}); }

    const torch::Tensor& weight() const { return m_weight; }
    const torch::Tensor& bias() const { return m_bias; }

private:
    torch::Tensor convolve(const torch::Tensor& planes, const torch::Tensor& bias) const;

    torch::Tensor m_weight;
    torch::Tensor m_bias;
    Prepared<torch::Tensor> m_converted;
    Prepared<PackedMatrices> m_packed;
};

} // namespace earmark
