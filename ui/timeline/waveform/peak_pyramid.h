#pragma once

#include "base/span.h"
#include "spectral/spectrogram.h"

#include <limits>

namespace earmark {

/// The lowest and the highest of some samples.
struct Peak {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    bool isEmpty() const { return high < low; }
    float magnitude() const { return std::max({0.0F, -low, high}); }
    Peak joined(Peak other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    bool operator==(const Peak&) const = default;
};

/// A peak for each block of 2^level samples that the span touches. Thread-safe; reads in bounded pieces.
std::vector<Peak> readPeaks(const SampleReader& read, SampleSpan span, int level);

/// The peaks of a run of blocks of 2^level samples, then of pairs of blocks, and so on.
class PeakPyramid {
public:
    /// It begins with the block that holds the sample.
    explicit PeakPyramid(int level = 0, std::int64_t sample = 0) : m_level(level), m_firstBlock(sample >> level) {}

    int level() const { return m_level; }
    SampleSpan covered() const { return {m_firstBlock << m_level, (m_firstBlock + std::ssize(m_tiers[0])) << m_level}; }
    bool covers(SampleSpan span) const { return covered().intersected(span) == span; }

    void append(std::span<const Peak> blocks);

    /// Of the covered blocks that the span touches, in O(log n).
    Peak peakOf(SampleSpan span) const;

private:
    int m_level;
    std::int64_t m_firstBlock;
    std::vector<std::vector<Peak>> m_tiers{1};
};

} // namespace earmark
