#include "timeline/waveform/peak_pyramid.h"

#include <array>

namespace earmark {
namespace {

constexpr std::int64_t samplesPerRead = 1 << 16;

Peak peakOfBlock(std::span<const float> samples)
{
    // Separate running extremes, which the compiler may keep in vectors.
    constexpr std::size_t lanes = 16;
    Peak peak;
    if (samples.size() < 4 * lanes) {
        for (const float sample : samples)
            peak = peak.joined({sample, sample});
        return peak;
    }
    std::array<float, lanes> low;
    low.fill(samples[0]);
    std::array<float, lanes> high = low;
    for (std::size_t first = 0; first < samples.size(); first += lanes) {
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const float sample = samples[first + lane];
            low[lane] = low[lane] < sample ? low[lane] : sample;
            high[lane] = high[lane] > sample ? high[lane] : sample;
        }
    }
    return {std::ranges::min(low), std::ranges::max(high)};
}

} // namespace

std::vector<Peak> readPeaks(const SampleReader& read, SampleSpan span, int level)
{
    const std::int64_t block = std::int64_t{1} << level;
    const std::int64_t end = (span.end + block - 1) / block * block;
    std::vector<Peak> peaks;
    std::vector<float> samples;
    for (std::int64_t first = span.start / block * block; first < end; first += std::ssize(samples)) {
        samples.resize(std::min(std::max(samplesPerRead, block), end - first));
        read(first, samples);
        for (std::size_t offset = 0; offset < samples.size(); offset += block)
            peaks.push_back(peakOfBlock(std::span(samples).subspan(offset, block)));
    }
    return peaks;
}

void PeakPyramid::append(std::span<const Peak> blocks)
{
    m_tiers[0].insert(m_tiers[0].end(), blocks.begin(), blocks.end());
    for (std::size_t tier = 1; m_tiers[tier - 1].size() > 1; ++tier) {
        if (tier == m_tiers.size())
            m_tiers.emplace_back();
        const std::vector<Peak>& finer = m_tiers[tier - 1];
        for (std::size_t pair = m_tiers[tier].size(); pair < finer.size() / 2; ++pair)
            m_tiers[tier].push_back(finer[2 * pair].joined(finer[2 * pair + 1]));
    }
}

Peak PeakPyramid::peakOf(SampleSpan span) const
{
    Peak peak;
    span = span.intersected(covered());
    if (span.isEmpty())
        return peak;
    std::int64_t first = (span.start >> m_level) - m_firstBlock;
    std::int64_t end = ((span.end - 1) >> m_level) - m_firstBlock + 1;
    for (auto tier = m_tiers.begin(); first < end; ++tier, first /= 2, end /= 2) {
        if (first % 2 != 0)
            peak = peak.joined((*tier)[first++]);
        if (end % 2 != 0)
            peak = peak.joined((*tier)[--end]);
    }
    return peak;
}

} // namespace earmark
