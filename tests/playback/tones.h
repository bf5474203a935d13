#pragma once

#include "support/signals.h"

#include <algorithm>
#include <complex>
#include <numbers>

namespace earmark::test {

inline std::vector<float> twoTones(int rate, double seconds, double hertz, double otherHertz)
{
    auto samples = sine(rate, seconds, hertz, 0.25);
    std::ranges::transform(samples, sine(rate, seconds, otherHertz, 0.25), samples.begin(), std::plus());
    return samples;
}

/// The amplitude of one frequency, through a Hann window.
inline double amplitudeAt(std::span<const float> samples, int rate, double hertz)
{
    const auto length = static_cast<double>(samples.size());
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(index);
        sum += samples[index] * (1 - std::cos(turn / length)) * std::polar(1.0, turn * hertz / rate);
    }
    return 2 * std::abs(sum) / length;
}

/// The frequency of a single tone, from its rising zero crossings.
inline double pitchOf(std::span<const float> samples, int rate)
{
    std::vector<double> crossings;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        if (samples[index - 1] < 0 && samples[index] >= 0)
            crossings.push_back(static_cast<double>(index) - samples[index] / (samples[index] - samples[index - 1]));
    }
    if (crossings.size() < 2)
        return 0;
    return static_cast<double>(crossings.size() - 1) * rate / (crossings.back() - crossings.front());
}

inline double peakOf(std::span<const float> samples)
{
    return largestDifference(samples, std::vector<float>(samples.size()));
}

/// A click shows as a step that is larger than the sound's own.
inline double largestStep(std::span<const float> samples)
{
    return largestDifference(samples.subspan(1), samples.first(samples.size() - 1));
}

inline std::span<const float> middleHalf(std::span<const float> samples)
{
    return samples.subspan(samples.size() / 4, samples.size() / 2);
}

} // namespace earmark::test
