#include "workflows/embedder.h"

#include "audio/resampler.h"
#include "base/disk_cache.h"
#include "base/files.h"
#include "model/model_file.h"
#include "spectral/mel_scale.h"
#include "spectral/power_spectrum.h"
#include "workflows/engine_loader.h"

#include <QCryptographicHash>

#include <cmath>

namespace earmark {
namespace {

// Whisper's own front end.
constexpr int windowLength = 400;
constexpr int hop = 160;
constexpr float leastPower = 1e-10F;
constexpr float decadesKept = 8;
constexpr int rowsPerSecond = Embedder::sampleRate / hop / 2;

constexpr int windowSeconds = 5;
constexpr int contextSeconds = 1;
constexpr int highestUnslowedFrameRate = 40;
constexpr qint64 cacheBytes = qint64{8} << 30;

const DiskCache& diskCache()
{
    static const DiskCache embeddings("embeddings", cacheBytes);
    return embeddings;
}

/// Time as the encoder hears it. Very short sounds are played slowly, which also brings ultrasound into its range.
struct Windows {
    explicit Windows(const Architecture& architecture)
        : frameRate(std::min(architecture.frameRate, highestUnslowedFrameRate)),
          sampleRate(architecture.sampleRate / (architecture.frameRate / frameRate)),
          frames(windowSeconds * frameRate),
          m_architecture(architecture)
    {
    }

    SampleSpan samplesOf(std::int64_t window) const
    {
        const auto at = [&](std::int64_t frame) {
            return frame * m_architecture.sampleRate / m_architecture.frameRate;
        };
        const int context = contextSeconds * frameRate;
        return {at(window * frames - context), at((window + 1) * frames + context)};
    }

    /// The rows of the window's embedding that lie in its frame of that number; at least one.
    Span<std::int64_t> rowsOf(std::int64_t frame) const
    {
        const auto at = [&](std::int64_t edge) {
            return contextSeconds * rowsPerSecond + (edge * rowsPerSecond + frameRate - 1) / frameRate;
        };
        return {at(frame), at(frame + 1)};
    }

    int frameRate;
    int sampleRate;
    int frames;

private:
    Architecture m_architecture;
};

} // namespace

Embedder::Embedder(const Weights& weights, const ComputeSettings& compute, Cache cache)
    : m_encoder(loadEngine().makePretrainedEncoder(weights, compute)),
      m_bands(sampleRate, windowLength, m_encoder->bands())
{
    // Whisper's spectrum is not scaled to full scale, and its triangles have equal areas.
    const double melPerBand = hertzToMel(sampleRate / 2.0) / (m_encoder->bands() + 1);
    for (int band = 0; band < m_encoder->bands(); ++band)
        m_bandGains.push_back(
            static_cast<float>(std::pow(windowLength / 4.0, 2) * 2 /
                               (melToHertz((band + 2) * melPerBand) - melToHertz(band * melPerBand))));
    if (cache == Cache::OnDisk) {
        m_cacheKey = checksumOf(weights) + QByteArray::fromStdString(loadEngine().describeDevice(compute));
        diskCache().trim();
    }
}

FrameMatrix<float> Embedder::logMelOf(std::span<const float> samples) const
{
    const auto last = std::ssize(samples) - 1;
    FrameMatrix<float> logMel(std::ssize(samples) / hop, m_encoder->bands());
    PowerSpectrum spectrum(windowLength);
    std::vector<float> window(windowLength);
    std::vector<float> power(m_bands.paddedBins());
    for (std::int64_t frame = 0; frame < logMel.frames(); ++frame) {
        // The audio is mirrored at both ends.
        for (int index = 0; index < windowLength; ++index)
            window[index] = samples[last - std::abs(last - std::abs(frame * hop - windowLength / 2 + index))];
        spectrum.compute(window, power);
        const auto row = logMel.rows(frame, 1);
        m_bands.apply(power, row);
        std::ranges::transform(row, m_bandGains, row.begin(),
                               [](float value, float gain) { return std::log10(std::max(leastPower, value * gain)); });
    }
    const float floor = std::ranges::max(logMel.values) - decadesKept;
    for (float& value : logMel.values)
        value = std::max(value, floor) / 4 + 1;
    return logMel;
}

FrameMatrix<float> Embedder::embed(std::span<const float> samples) const
{
    return m_encoder->embed(logMelOf(samples));
}

FrameMatrix<float> Embedder::embedWindow(std::span<const float> samples, int rate) const
{
    constexpr int seconds = windowSeconds + 2 * contextSeconds;
    std::vector<float> heard;
    Resampler resampler(rate, sampleRate);
    resampler.process(samples, heard);
    resampler.drain(heard);
    heard.resize(std::size_t{seconds} * sampleRate);
    if (m_cacheKey.isEmpty())
        return embed(heard);

    const QString key = QCryptographicHash::hash(m_cacheKey + bytesOf(heard), QCryptographicHash::Md5).toHex();
    FrameMatrix<float> embedding(std::int64_t{seconds} * rowsPerSecond, width());
    if (!diskCache().read(key, std::as_writable_bytes(std::span(embedding.values)))) {
        embedding = embed(heard);
        writeAtomically(diskCache().pathFor(key), bytesOf(embedding.values));
    }
    return embedding;
}

SampleSpan Embedder::samplesFor(FrameSpan frames, const Architecture& architecture)
{
    const Windows windows(architecture);
    return {windows.samplesOf(frames.start / windows.frames).start,
            windows.samplesOf(std::max(frames.start, frames.end - 1) / windows.frames).end};
}

void Embedder::write(FrameSpan frames, std::span<const float> samples, const Architecture& architecture,
                     FrameMatrix<float>& features) const
{
    const Windows windows(architecture);
    const auto firstSample = samplesFor(frames, architecture).start;
    FrameMatrix<float> embedding;
    for (auto frame = frames.start; frame < frames.end; ++frame) {
        if (frame == frames.start || frame % windows.frames == 0) {
            const SampleSpan own = windows.samplesOf(frame / windows.frames);
            embedding = embedWindow(samples.subspan(own.start - firstSample, own.length()), windows.sampleRate);
        }
        const auto mean = features.rows(frame - frames.start, 1).last(width());
        const auto rows = windows.rowsOf(frame % windows.frames);
        const float share = 1 / static_cast<float>(rows.length());
        std::ranges::fill(mean, 0);
        for (auto row = rows.start; row < rows.end; ++row)
            std::ranges::transform(mean, embedding.rows(row, 1), mean.begin(),
                                   [=](float sum, float value) { return sum + share * value; });
    }
}

std::shared_ptr<const Embedder> makeEmbedder(const Weights& weights, const ComputeSettings& compute,
                                             Embedder::Cache cache)
{
    return weights.empty() ? nullptr : std::make_shared<const Embedder>(weights, compute, cache);
}

} // namespace earmark
