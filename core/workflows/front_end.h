#pragma once

#include "learning/architectures.h"
#include "learning/data.h"
#include "spectral/log_mel.h"

#include <optional>

namespace earmark {

class Embedder;

/// Turns audio at a network's rate into its features. All methods are thread-safe.
class FrontEnd {
public:
    /// Takes an embedder exactly if the architecture has an embedding.
    explicit FrontEnd(const Architecture& architecture, std::shared_ptr<const Embedder> embedder = {});

    const Architecture& architecture() const { return m_architecture; }

    /// Frames that cover that many samples; the last may be partial.
    std::int64_t frameCount(std::int64_t samples) const;

    /// The samples that these frames look at. They may lie outside the recording.
    SampleSpan samplesFor(FrameSpan frames) const;

    /// Takes the samples from `firstSample` on. All others count as silence.
    FrameMatrix<float> compute(FrameSpan frames, std::span<const float> samples, std::int64_t firstSample = 0) const;

private:
    FrameSpan spectraOf(FrameSpan frames) const;

    Architecture m_architecture;
    std::shared_ptr<const Embedder> m_embedder;
    std::optional<LogMel> m_logMel;
};

} // namespace earmark
