#pragma once

#include <QString>

namespace earmark {

// From infrasound to ultrasound, and past the largest microphone arrays. A header outside these is taken as broken.
constexpr int minimumSampleRate = 100;
constexpr int maximumSampleRate = 2'000'000;
constexpr int maximumChannels = 1024;

constexpr bool isUsableRate(int sampleRate)
{
    return sampleRate >= minimumSampleRate && sampleRate <= maximumSampleRate;
}

/// Throws an Error that names the file and the limit.
void requireWithinLimits(const QString& path, int sampleRate, int channels);

} // namespace earmark
