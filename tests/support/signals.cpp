#include "support/signals.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace earmark::test {
namespace {

constexpr double pulseSeconds = 0.002;

} // namespace

std::vector<float> sine(int sampleRate, double seconds, double hertz, double amplitude)
{
    std::vector<float> samples(std::llround(seconds * sampleRate));
    const double step = 2 * std::numbers::pi * hertz / sampleRate;
    for (std::size_t index = 0; index < samples.size(); ++index)
        samples[index] = static_cast<float>(amplitude * std::sin(step * static_cast<double>(index)));
    return samples;
}

std::vector<float> noise(std::size_t length, double amplitude, unsigned seed)
{
    std::mt19937 random(seed);
    std::vector<float> samples(length);
    for (float& sample : samples)
        sample = static_cast<float>(amplitude * (static_cast<double>(random()) / (1U << 31) - 1));
    return samples;
}

std::vector<float> sineWithPulses(int sampleRate, double seconds, const std::vector<double>& pulseTimes)
{
    std::vector<float> samples = sine(sampleRate, seconds, 440, 0.01);
    for (const double time : pulseTimes) {
        const auto first = std::max<std::int64_t>(std::llround((time - pulseSeconds) * sampleRate), 0);
        const auto end = std::min<std::int64_t>(std::llround((time + pulseSeconds) * sampleRate), std::ssize(samples));
        for (std::int64_t index = first; index < end; ++index) {
            const double phase = (static_cast<double>(index) / sampleRate - time) / pulseSeconds * std::numbers::pi;
            if (std::abs(phase) < std::numbers::pi / 2)
                samples[index] += static_cast<float>(0.8 * std::pow(std::cos(phase), 2) * std::cos(4 * phase));
        }
    }
    return samples;
}

std::vector<double> findPulses(std::span<const float> samples, int sampleRate)
{
    const auto reach = static_cast<std::int64_t>(2 * pulseSeconds * sampleRate);
    std::vector<double> times;
    for (std::int64_t index = 0; index < std::ssize(samples); ++index) {
        if (samples[index] < 0.3F)
            continue;
        // The centre of the energy, to a power that keeps the sine and a codec's noise out of it.
        double total = 0;
        double moment = 0;
        for (auto near = std::max<std::int64_t>(index - reach, 0); near < std::min(index + reach, std::ssize(samples));
             ++near) {
            const double weight = std::pow(samples[near], 4);
            total += weight;
            moment += weight * static_cast<double>(near);
        }
        times.push_back(moment / total / sampleRate);
        index += reach;
    }
    return times;
}

double largestDifference(std::span<const float> first, std::span<const float> second)
{
    if (first.size() != second.size())
        return INFINITY;
    double largest = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const double difference = std::abs(static_cast<double>(first[index]) - second[index]);
        largest = std::max<double>(largest, std::isnan(difference) ? INFINITY : difference);
    }
    return largest;
}

} // namespace earmark::test
