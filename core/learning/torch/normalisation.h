#pragma once

#include <torch/nn.h>

namespace earmark {

// Batch norm together with the steps around it, on [batch, rows, columns, channels]. A CPU takes two passes over the
// input each way, and stores nothing in between.

/// The bias, a sigmoid, dropout and the norm.
torch::Tensor normalisedSigmoid(const torch::Tensor& planes, const torch::Tensor& bias, double dropoutRate,
                                torch::nn::BatchNorm2d& norm);

/// The norm, and then ReLU.
torch::Tensor rectifiedNorm(const torch::Tensor& planes, torch::nn::BatchNorm2d& norm);

} // namespace earmark
