#pragma once

#include <span>
#include <vector>

namespace earmark {

/// Triangles of height 1, evenly spaced on Slaney's mel scale from 0 to half the rate. Thread-safe.
class MelBands {
public:
    MelBands(int sampleRate, int windowLength, int bands);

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
