#include "synthesis/levels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace earmark {

double energyOf(std::span<const float> samples)
{
    // Several sums in a fixed order vectorise, and round alike everywhere.
    std::array<double, 8> sums{};
    for (; samples.size() >= sums.size(); samples = samples.subspan(sums.size())) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += double{samples[lane]} * samples[lane];
    }
    for (const double sample : samples)
        sums.front() += sample * sample;
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

double rmsOf(std::span<const float> samples)
{
    return samples.empty() ? 0 : std::sqrt(energyOf(samples) / static_cast<double>(samples.size()));
}

void keepWithinFullScale(std::span<float> samples)
{
    // Magnitudes order as their bits do, and only a maximum of integers vectorises.
    std::int32_t largest = 0;
    for (const float sample : samples)
        largest = std::max(largest, std::bit_cast<std::int32_t>(std::abs(sample)));
    const auto peak = std::bit_cast<float>(largest);
    constexpr float ceiling = 0.99F;
    if (peak <= ceiling)
        return;
    const float gain = ceiling / peak;
    for (float& sample : samples)
        sample *= gain;
}

} // namespace earmark
