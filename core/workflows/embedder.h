#pragma once

#include "base/span.h"
#include "learning/engine.h"
#include "spectral/mel_bands.h"

#include <QByteArray>

namespace earmark {

/// Runs a pretrained encoder over a recording, in overlapping windows at fixed places, so that a frame's embedding does
/// not depend on the frames that are asked for with it. All methods are thread-safe.
class Embedder {
public:
    static constexpr int sampleRate = 16000;

    enum class Cache { None, OnDisk };

    /// Throws WeightsMismatch.
    Embedder(const Weights& weights, const ComputeSettings& compute, Cache cache);

    int width() const { return m_encoder->width(); }

    /// From at most 30 s at sampleRate, a row for each 20 ms.
    FrameMatrix<float> embed(std::span<const float> samples) const;

    /// The samples, at the architecture's rate, that these frames look at.
    static SampleSpan samplesFor(FrameSpan frames, const Architecture& architecture);

    /// Takes exactly samplesFor(frames), and writes the last columns of each frame's row.
    void write(FrameSpan frames, std::span<const float> samples, const Architecture& architecture,
               FrameMatrix<float>& features) const;

private:
    FrameMatrix<float> logMelOf(std::span<const float> samples) const;
    FrameMatrix<float> embedWindow(std::span<const float> samples, int rate) const;

    std::unique_ptr<PretrainedEncoder> m_encoder;
    MelBands m_bands;
    std::vector<float> m_bandGains;
    QByteArray m_cacheKey; ///< Empty without a cache
};

/// Null without weights.
std::shared_ptr<const Embedder> makeEmbedder(const Weights& weights, const ComputeSettings& compute,
                                             Embedder::Cache cache = Embedder::Cache::None);

} // namespace earmark
