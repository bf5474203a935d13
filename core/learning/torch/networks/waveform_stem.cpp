#include "learning/torch/networks/waveform_stem.h"

#include "learning/torch/cuda/scoring_kernels.h"
#include "learning/torch/max_pool.h"

#include <numbers>

namespace earmark {
namespace {

constexpr int taps = 128;
constexpr int stride = 57;
constexpr int groupSize = 4;
constexpr double leak = 0.3;

/// The usual 1e-5 is more than the variance of a quiet recording.
constexpr double varianceFloor = 1e-8;

/// Rows of this many samples, one for each stride, are such that two neighbours hold all the taps of a step.
constexpr int rowLength = 72;

/// Bands that are even on the mel scale, each in four phases. Their maximum is then close to the band's envelope.
torch::Tensor bandPasses(std::int64_t bands, int sampleRate)
{
    using std::numbers::pi;
    const double knee = 700.0 / sampleRate;
    const auto edges = knee * torch::linspace(0, std::log1p(0.5 / knee), bands + 1).expm1().unsqueeze(1);
    const auto low = edges.slice(0, 0, bands);
    const auto high = edges.slice(0, 1);
    const auto time = torch::arange(taps) - (taps - 1) / 2.0;
    const auto phases = torch::arange(groupSize).view({-1, 1, 1}) * (2 * pi / groupSize);
    const auto envelope = torch::hann_window(taps, false) * torch::sinc((high - low) * time);
    return (envelope * torch::cos(pi * (low + high) * time + phases)).flatten(0, 1);
}

} // namespace

WaveformStem::WaveformStem(const Architecture& architecture, int outputs)
    : m_sampleRate(architecture.sampleRate),
      m_margin(architecture.windowLength / architecture.frameValues / 2),
      m_filters(register_parameter("filters", torch::empty({groupSize * outputs, taps}))),
      m_norm(register_module(
          "norm", torch::nn::BatchNorm2d(torch::nn::BatchNormOptions(groupSize * outputs).eps(varianceFloor))))
{
}

torch::Tensor WaveformStem::windowsOf(const torch::Tensor& features) const
{
    const auto hop = features.size(2);
    return torch::constant_pad_nd(features.flatten(1), {m_margin * hop, m_margin * hop})
        .unfold(1, (2 * m_margin + 1) * hop, hop);
}

// With the rows as channels this is a small dense convolution. It is in float, because the rounding noise of bfloat16
// would drown the weak bands of a sound with strong ones.
torch::Tensor WaveformStem::filtered(const torch::Tensor& windows, torch::ScalarType precision) const
{
    const auto rows = windows.unfold(2, rowLength, stride).transpose(1, 2).contiguous();
    const auto kernel =
        torch::stack({torch::constant_pad_nd(m_filters.slice(1, 0, stride), {0, rowLength - stride}),
                      torch::constant_pad_nd(m_filters.slice(1, stride), {0, stride + rowLength - taps})},
                     1);
    return torch::conv2d(rows.permute({0, 3, 1, 2}), kernel.unsqueeze(2).permute({0, 3, 1, 2})).to(precision);
}

torch::Tensor WaveformStem::forward(const torch::Tensor& windows, torch::ScalarType precision)
{
    if (suitsScoringKernels(windows, precision)) {
        static_assert(groupSize == 4);
        const auto scale = m_norm->weight * (m_norm->running_var + varianceFloor).rsqrt();
        return poolQuartersOnGpu(filtered(windows, torch::kFloat).permute({0, 2, 3, 1}), scale,
                                 m_norm->bias - m_norm->running_mean * scale, leak);
    }
    const auto normalised = m_norm(filtered(windows, precision)).permute({0, 2, 3, 1});
    const auto groups = normalised.reshape({-1, groupSize, 1, normalised.size(3) / groupSize});
    // The leaky ReLU only rises, so it may come after the maximum.
    return torch::leaky_relu(maxPoolRows(groups, groupSize), leak)
        .view({normalised.size(0), normalised.size(1), normalised.size(2), -1});
}

void WaveformStem::calibrate(const torch::Tensor& windows)
{
    m_filters.copy_(bandPasses(m_filters.size(0) / groupSize, m_sampleRate));
    startStatistics(m_norm, [&] { return forward(windows, torch::kFloat); });
}

} // namespace earmark
