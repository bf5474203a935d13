#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// Muon (Jordan et al. 2024) moves a matrix equally far along each direction of its mean gradient, so that rare sounds
/// are learned as fast as common ones.
struct MuonMatrix {
    at::Tensor weight; ///< Its first dimension is the rows
    at::Tensor meanGradient;
    at::ScalarType precision;

    /// Uses up the weight's gradient. The rate and the decay are those that AdamW gets.
    void step(const at::Tensor& learningRate, double weightDecay) const;
};

} // namespace earmark
