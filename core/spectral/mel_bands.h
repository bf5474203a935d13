#pragma once

#include "base/span.h"

#include <optional>
#include <span>
#include <vector>

namespace earmark {

/// Triangles of height 1, evenly spaced on Slaney's mel scale from 0 to half the rate. Thread-safe.
class MelBands {
public:
    /// Fitted bands cover that range instead. Their scale is laid over the bins as if each were 47 Hz wide, which suits
    /// any rate and window, and none is narrower than a bin.
    MelBands(int sampleRate, int windowLength, int bands, std::optional<Span<double>> fittedHertz = {});

    /// How long a spectrum must be for apply(): its bins, and then a few zeros.
    std::size_t paddedBins() const { return m_paddedBins; }

    void apply(std::span<const float> power, std::span<float> bandPower) const;

private:
    struct Triangle {
        std::size_t firstBin = 0;
        std::vector<float> weights;
    };

    std::size_t m_paddedBins;
    std::vector<Triangle> m_triangles;
};

} // namespace earmark
