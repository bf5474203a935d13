#include "workflows/feature_source.h"

namespace earmark {

static_assert(LogMel::silence == silentFeature);

FeatureBlock StoredFeatures::read(FrameSpan frames)
{
    frames.end = std::min(frames.end, m_features.frames());
    return {frames.end, [&features = m_features, frames] {
                FrameMatrix<float> part(0, features.width);
                part.append(features.rows(frames.start, frames.length()));
                return part;
            }};
}

std::shared_ptr<const LogMel> makeFrontEnd(const Architecture& architecture)
{
    return std::make_shared<const LogMel>(MelSettings{architecture.sampleRate, architecture.windowLength,
                                                      architecture.frameRate, architecture.frameValues});
}

AudioFeatures::AudioFeatures(const QString& path, const Architecture& architecture,
                             std::shared_ptr<const LogMel> frontEnd)
    : m_architecture(architecture), m_frontEnd(std::move(frontEnd)), m_decoder(path, architecture.sampleRate)
{
}

double AudioFeatures::secondsRead() const
{
    return static_cast<double>(m_decoded) / m_architecture.sampleRate;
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

FeatureBlock AudioFeatures::read(FrameSpan frames)
{
    decodeThrough(m_frontEnd->samplesFor(frames));
    frames.end = std::min(frames.end, m_frontEnd->frameCount(m_decoded));
    if (frames.isEmpty())
        return {frames.end, [bands = m_architecture.frameValues] { return FrameMatrix<float>(0, bands); }};

    const SampleSpan wanted = m_frontEnd->samplesFor(frames);
    const SampleSpan held{m_decoded - std::ssize(m_samples), m_decoded};
    const SampleSpan shared = wanted.intersected(held);
    std::vector<float> samples(wanted.length());
    std::copy_n(m_samples.begin() + (shared.start - held.start), shared.length(),
                samples.begin() + (shared.start - wanted.start));

    return {frames.end,
            [frontEnd = m_frontEnd, bands = m_architecture.frameValues, frames, samples = std::move(samples)] {
                FrameMatrix<float> features(frames.length(), bands);
                frontEnd->compute(frames, samples, features.values);
                return features;
            }};
}

} // namespace earmark
