#pragma once

#include <cmath>
#include <span>

namespace earmark {

inline double amplitudeOf(double decibels)
{
    return std::pow(10, decibels / 20);
}

/// The sum of the squares.
double energyOf(std::span<const float> samples);

/// 0 without samples.
double rmsOf(std::span<const float> samples);

/// Scales all of the samples down if any would clip.
void keepWithinFullScale(std::span<float> samples);

} // namespace earmark
