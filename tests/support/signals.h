#pragma once

#include <span>
#include <vector>

namespace earmark::test {

std::vector<float> sine(int sampleRate, double seconds, double hertz, double amplitude);

/// Uniform in [-amplitude, amplitude), and the same for the same seed.
std::vector<float> noise(std::size_t length, double amplitude, unsigned seed = 1);

/// A quiet 440 Hz sine with a loud, smooth 1 kHz pulse of 2 ms centred on each of the times.
std::vector<float> sineWithPulses(int sampleRate, double seconds, const std::vector<double>& pulseTimes);

/// The times of such pulses in seconds, to a fraction of a sample.
std::vector<double> findPulses(std::span<const float> samples, int sampleRate);

/// Infinite if the lengths differ or a sample is not a number.
double largestDifference(std::span<const float> first, std::span<const float> second);

} // namespace earmark::test
