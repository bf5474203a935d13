#include "workflows/front_end.h"

#include <numeric>

namespace earmark {

static_assert(LogMel::silence == architectures.front().silence());

FrontEnd::FrontEnd(const Architecture& architecture) : m_architecture(architecture)
{
    if (architecture.frontEnd == FrontEndKind::LogMel)
        m_logMel.emplace(MelSettings{architecture.sampleRate, architecture.windowLength, architecture.frameRate,
                                     architecture.frameValues});
}

std::int64_t FrontEnd::frameCount(std::int64_t samples) const
{
    const int length = m_architecture.frameValues;
    return m_logMel ? m_logMel->frameCount(samples) : (samples + length - 1) / length;
}

SampleSpan FrontEnd::samplesFor(FrameSpan frames) const
{
    const int length = m_architecture.frameValues;
    return m_logMel ? m_logMel->samplesFor(frames) : SampleSpan{frames.start * length, frames.end * length};
}

FrameMatrix<float> FrontEnd::compute(FrameSpan frames, std::span<const float> samples, std::int64_t firstSample) const
{
    FrameMatrix<float> features(frames.length(), m_architecture.frameValues);
    const SampleSpan wanted = samplesFor(frames);
    const SampleSpan given = wanted.intersected({firstSample, firstSample + std::ssize(samples)});
    samples = given.isEmpty() ? samples.first(0) : samples.subspan(given.start - firstSample, given.length());

    std::vector<float> padded;
    if (given != wanted) {
        padded.resize(wanted.length());
        std::ranges::copy(samples, padded.begin() + (std::min(given.start, wanted.end) - wanted.start));
        samples = padded;
    }
    if (m_logMel)
        m_logMel->compute(frames, samples, features.values);
    else
        std::ranges::copy(samples, features.values.begin());
    return features;
}

double FrontEnd::power(std::span<const float> frames) const
{
    if (m_logMel)
        return std::transform_reduce(frames.begin(), frames.end(), 0.0, std::plus(), LogMel::powerOf);
    return std::transform_reduce(frames.begin(), frames.end(), frames.begin(), 0.0);
}

void FrontEnd::mix(std::span<float> first, double firstGain, std::span<const float> second, double secondGain) const
{
    const auto a = static_cast<float>(firstGain);
    const auto b = static_cast<float>(secondGain);
    if (!m_logMel) {
        std::ranges::transform(first, second, first.begin(), [=](float x, float y) { return a * x + b * y; });
        return;
    }
    std::ranges::transform(first, second, first.begin(), [=](float x, float y) {
        return LogMel::featureOf(a * a * LogMel::powerOf(x) + b * b * LogMel::powerOf(y));
    });
}

} // namespace earmark
