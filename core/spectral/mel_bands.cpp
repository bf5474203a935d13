#include "spectral/mel_bands.h"

#include "spectral/mel_scale.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace earmark {
namespace {

// Separate running sums, which the compiler may keep in vectors without reordering any addition.
constexpr std::size_t lanes = 8;

constexpr double fittedHertzPerBin = 48000.0 / 1024;

} // namespace

MelBands::MelBands(int sampleRate, int windowLength, int bands, std::optional<Span<double>> fittedHertz)
    : m_paddedBins(windowLength / 2 + 1 + lanes)
{
    const double stretch = fittedHertz ? fittedHertzPerBin * windowLength / sampleRate : 1;
    const Span<double> range = fittedHertz.value_or(Span<double>{0, sampleRate / 2.0});
    const double lowestMel = hertzToMel(range.start * stretch);
    const double melPerBand = (hertzToMel(range.end * stretch) - lowestMel) / (bands + 1);
    const auto cornerBin = [&](int corner) {
        return melToHertz(lowestMel + corner * melPerBand) / stretch * windowLength / sampleRate;
    };
    const double leastReach = fittedHertz ? 1 : 0;
    for (int band = 0; band < bands; ++band) {
        const double peak = cornerBin(band + 1);
        const double low = std::min(cornerBin(band), peak - leastReach);
        const double high = std::max(cornerBin(band + 2), peak + leastReach);
        const int firstBin = static_cast<int>(low) + 1;
        std::vector<float> weights;
        for (int bin = firstBin; bin < high && bin <= windowLength / 2; ++bin)
            weights.push_back(static_cast<float>(std::min((bin - low) / (peak - low), (high - bin) / (high - peak))));
        weights.resize((weights.size() + lanes - 1) / lanes * lanes);
        m_triangles.push_back({static_cast<std::size_t>(firstBin), std::move(weights)});
    }
}

void MelBands::apply(std::span<const float> power, std::span<float> bandPower) const
{
    std::ranges::transform(m_triangles, bandPower.begin(), [&](const Triangle& triangle) {
        const float* bins = power.data() + triangle.firstBin;
        const float* weights = triangle.weights.data();
        std::array<float, lanes> sums{};
        for (std::size_t start = 0; start < triangle.weights.size(); start += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                sums[lane] += bins[start + lane] * weights[start + lane];
        }
        return std::accumulate(sums.begin(), sums.end(), 0.0F);
    });
}

} // namespace earmark
