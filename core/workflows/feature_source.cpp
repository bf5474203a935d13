#include "workflows/feature_source.h"

namespace earmark {

AudioFeatures::AudioFeatures(const QString& path, std::shared_ptr<const FrontEnd> frontEnd)
    : m_frontEnd(std::move(frontEnd)), m_decoder(path, m_frontEnd->architecture().sampleRate)
{
}

double AudioFeatures::secondsRead() const
{
    return static_cast<double>(m_decoded) / m_frontEnd->architecture().sampleRate;
}

void AudioFeatures::decodeThrough(SampleSpan wanted)
{
    constexpr std::int64_t piece = 1 << 16;
    while (m_decoded < wanted.end && !m_isAtEnd) {
        const auto stillNeeded = std::clamp<std::int64_t>(m_decoded - wanted.start, 0, std::ssize(m_samples));
        m_samples.erase(m_samples.begin(), m_samples.end() - stillNeeded);
        m_samples.resize(stillNeeded + piece);
        const auto count = static_cast<std::int64_t>(m_decoder.read(std::span(m_samples).last(piece)));
        m_samples.resize(stillNeeded + count);
        m_decoded += count;
        m_isAtEnd = count < piece;
    }
}

std::vector<float> AudioFeatures::readSamples(SampleSpan wanted)
{
    decodeThrough(wanted);
    const SampleSpan held{m_decoded - std::ssize(m_samples), m_decoded};
    const SampleSpan shared = wanted.intersected(held);
    std::vector<float> samples(wanted.length());
    if (!shared.isEmpty())
        std::copy_n(m_samples.begin() + (shared.start - held.start), shared.length(),
                    samples.begin() + (shared.start - wanted.start));
    return samples;
}

FeatureBlock AudioFeatures::read(FrameSpan frames)
{
    decodeThrough(m_frontEnd->samplesFor(frames));
    const auto end = std::min(frames.end, m_frontEnd->frameCount(m_decoded));
    frames.end = std::max(frames.start, end);
    const SampleSpan wanted = m_frontEnd->samplesFor(frames);
    return {end, [frontEnd = m_frontEnd, frames, first = wanted.start, samples = readSamples(wanted)] {
                return frontEnd->compute(frames, samples, first);
            }};
}

} // namespace earmark
