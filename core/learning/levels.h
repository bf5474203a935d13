#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

/// Arithmetic on log-mel features, which run from silence at -100 dB to 1 at full scale.
namespace earmark::levels {

constexpr float silence = -1;
constexpr float perDecibel = 0.02F;
constexpr float perLogOfPower = 10 * perDecibel / std::numbers::ln10_v<float>;

constexpr float doubling = 3.0103F * perDecibel;
constexpr float reachOfSums = 8 * doubling;

/// 1 for a full-scale sine. Silence has none.
inline float powerOf(float level)
{
    return level > silence ? std::exp((level - 1) / perLogOfPower) : 0;
}

/// Silence stays silent.
inline float raised(float level, float rise)
{
    return level > silence ? std::clamp(level + rise, silence, 1.0F) : silence;
}

/// Of two sounds together, within 0.1 dB. It has no logarithm, so that loops over it vectorise.
inline float sumOf(float first, float second)
{
    const float lower = std::min(first, second);
    const float higher = std::max(first, second);
    const float nearness = std::max(0.0F, 1 - (higher - lower) / reachOfSums) * (lower > silence ? 1.0F : 0.0F);
    return higher + doubling * (nearness * nearness) * (nearness * nearness);
}

} // namespace earmark::levels
