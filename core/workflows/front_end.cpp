#include "workflows/front_end.h"

#include "learning/levels.h"
#include "workflows/embedder.h"

namespace earmark {
namespace {

static_assert(LogMel::silence == architectures.front().silence());
static_assert(LogMel::silence == levels::silence && LogMel::featuresPerDecibel == levels::perDecibel);

int spectraPerFrame(const Architecture& architecture)
{
    return architecture.frontEnd == FrontEndKind::FittedMel ? fittedSpectraPerFrame : 1;
}

MelSettings melSettingsOf(const Architecture& architecture)
{
    const int spectra = spectraPerFrame(architecture);
    MelSettings settings{architecture.sampleRate, architecture.windowLength, spectra * architecture.frameRate,
                         (architecture.frameValues - architecture.embeddingValues()) / spectra};
    if (architecture.frontEnd == FrontEndKind::FittedMel)
        settings.fittedHertz = {1.0 * architecture.lowestHertz, 1.0 * architecture.highestHertz};
    return settings;
}

} // namespace

FrontEnd::FrontEnd(const Architecture& architecture, std::shared_ptr<const Embedder> embedder)
    : m_architecture(architecture), m_embedder(std::move(embedder))
{
    if (architecture.embeddingValues() != (m_embedder ? m_embedder->width() : 0))
        throw WeightsMismatch("the pretrained encoder is missing, or has the wrong width");
    if (architecture.frontEnd != FrontEndKind::Waveform && !architecture.isEncoded)
        m_logMel.emplace(melSettingsOf(architecture));
}

FrameSpan FrontEnd::spectraOf(FrameSpan frames) const
{
    return {frames.start * spectraPerFrame(m_architecture), frames.end * spectraPerFrame(m_architecture)};
}

std::int64_t FrontEnd::frameCount(std::int64_t samples) const
{
    return (samples * m_architecture.frameRate + m_architecture.sampleRate - 1) / m_architecture.sampleRate;
}

SampleSpan FrontEnd::samplesFor(FrameSpan frames) const
{
    if (m_embedder)
        return Embedder::samplesFor(frames, m_architecture);
    const int length = m_architecture.frameValues;
    return m_logMel ? m_logMel->samplesFor(spectraOf(frames)) : SampleSpan{frames.start * length, frames.end * length};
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
    if (!m_logMel) {
        std::ranges::copy(samples, features.values.begin());
    } else if (!m_embedder) {
        m_logMel->compute(spectraOf(frames), samples, features.values);
    } else {
        FrameMatrix<float> spectra(frames.length(), fittedValues);
        const SampleSpan own = m_logMel->samplesFor(spectraOf(frames));
        m_logMel->compute(spectraOf(frames), samples.subspan(own.start - wanted.start, own.length()), spectra.values);
        for (std::int64_t frame = 0; frame < frames.length(); ++frame)
            std::ranges::copy(spectra.rows(frame, 1), features.rows(frame, 1).begin());
        m_embedder->write(frames, samples, m_architecture, features);
    }
    return features;
}

} // namespace earmark
