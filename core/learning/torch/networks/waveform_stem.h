#pragma once

#include "learning/torch/network.h"

namespace earmark {

/// A strided convolution over each frame's window of samples, batch norm, leaky ReLU, and the maximum over each four
/// filters. Output n takes the filters n, n + outputs, n + 2 outputs and n + 3 outputs.
class WaveformStem : public torch::nn::Module {
public:
    WaveformStem(const Architecture& architecture, int outputs);

    int margin() const { return m_margin; }
    const torch::Tensor& filters() const { return m_filters; }

    /// [batch, frames, samples] to a view of each frame's window, [batch, frames, window], with zeros outside.
    torch::Tensor windowsOf(const torch::Tensor& features) const;

    /// [batch, frames, window] to [batch, steps, frames, outputs].
    torch::Tensor forward(const torch::Tensor& windows, torch::ScalarType precision);

    /// Starts the filters as band-passes, and the statistics from these windows.
    void calibrate(const torch::Tensor& windows);

private:
    torch::Tensor filtered(const torch::Tensor& windows, torch::ScalarType precision) const;

    int m_sampleRate;
    int m_margin;
    torch::Tensor m_filters;
    torch::nn::BatchNorm2d m_norm;
};

} // namespace earmark
