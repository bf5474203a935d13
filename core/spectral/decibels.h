#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earmark {

/// A power in dB, clamped to [floor, 0]. What is not a number gives the floor.
inline float toDecibels(float power, float floor)
{
    // The natural logarithm is the fast one in common C libraries; of zero it takes a slow path.
    constexpr float decibelsPerLog = 10 / std::numbers::ln10_v<float>;
    constexpr float belowAnyFloor = 1e-30F;
    return power > belowAnyFloor ? std::clamp(decibelsPerLog * std::log(power), floor, 0.0F) : floor;
}

} // namespace earmark
