#include "workflows/front_end.h"

#include "workflows/embedder.h"

#include <numeric>

namespace earmark {
namespace {

static_assert(LogMel::silence == architectures.front().silence());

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

double FrontEnd::power(std::span<const float> frames) const
{
    if (!m_logMel)
        return std::transform_reduce(frames.begin(), frames.end(), frames.begin(), 0.0);
    const int levels = m_architecture.frameValues - m_architecture.embeddingValues();
    double sum = 0;
    for (auto row = frames.begin(); row != frames.end(); row += m_architecture.frameValues)
        sum = std::transform_reduce(row, row + levels, sum, std::plus(), LogMel::powerOf);
    return sum;
}

void FrontEnd::mix(std::span<float> first, double firstGain, std::span<const float> second, double secondGain) const
{
    const auto a = static_cast<float>(firstGain);
    const auto b = static_cast<float>(secondGain);
    if (!m_logMel) {
        std::ranges::transform(first, second, first.begin(), [=](float x, float y) { return a * x + b * y; });
        return;
    }
    const int width = m_architecture.frameValues;
    const int levels = width - m_architecture.embeddingValues();
    const float firstRise = 20 * std::log10(a) * LogMel::featuresPerDecibel;
    const float secondRise = 20 * std::log10(b) * LogMel::featuresPerDecibel;
    for (std::size_t start = 0; start < first.size(); start += width) {
        const auto own = first.subspan(start, width);
        const auto other = second.subspan(start, width);
        if (m_embedder) {
            const auto lead = std::transform_reduce(
                own.begin(), own.begin() + levels, other.begin(), 0.0F, std::plus(), [=](float x, float y) {
                    return LogMel::raised(y, secondRise) > LogMel::raised(x, firstRise) ? 1.0F : 0.0F;
                });
            const float share = lead / static_cast<float>(levels);
            for (int column = levels; column < width; ++column)
                own[column] += share * (other[column] - own[column]);
        }
        for (int column = 0; column < levels; ++column)
            own[column] =
                LogMel::sumOf(LogMel::raised(own[column], firstRise), LogMel::raised(other[column], secondRise));
    }
}

} // namespace earmark
