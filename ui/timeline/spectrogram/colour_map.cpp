#include "timeline/spectrogram/colour_map.h"

#include "spectral/spectrogram.h"
#include "timeline/widgets/appearance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr int narrowestRange = static_cast<int>(45 * levelsPerDecibel);
constexpr int widestRange = static_cast<int>(75 * levelsPerDecibel);
constexpr int belowBackground = static_cast<int>(4 * levelsPerDecibel);
constexpr double backgroundFraction = 0.4;
constexpr double loudFraction = 0.9998;
constexpr double stepsToHalveRange = 5;
constexpr double decibelsPerStep = 3;

// Each has about equal steps of CIE lightness.
using Stops = std::array<QRgb, 9>;
constexpr Stops heat = {0x05040f, 0x201450, 0x4d1a78, 0x822681, 0xb53a77, 0xe05860, 0xf88a58, 0xfdc078, 0xfdf6c4};
constexpr Stops sea = {0x03061a, 0x0c2050, 0x123f74, 0x10607f, 0x12817f, 0x33a274, 0x78c05c, 0xc4d850, 0xfdf5a6};
constexpr Stops grey = {0x000000, 0x212121, 0x3b3b3b, 0x585858, 0x777777, 0x979797, 0xb9b9b9, 0xdbdbdb, 0xffffff};

QRgb colourAt(const Stops& stops, double fraction)
{
    const double position = std::clamp(fraction, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return blend(stops[below], stops[below + 1], position - static_cast<double>(below)).rgb();
}

} // namespace

Contrast Contrast::adjusted(int brightnessSteps, int contrastSteps) const
{
    // The floor stays, so that more contrast brings faint calls out of the background instead of hiding them.
    const int newFloor = floor - qRound(brightnessSteps * decibelsPerStep * levelsPerDecibel);
    return {newFloor,
            newFloor + std::max(1, qRound((ceiling - floor) * std::exp2(-contrastSteps / stepsToHalveRange)))};
}

void LevelHistogram::add(std::span<const std::uint8_t> levels)
{
    for (const std::uint8_t level : levels)
        ++m_counts[level];
}

void LevelHistogram::add(const LevelHistogram& other)
{
    std::ranges::transform(m_counts, other.m_counts, m_counts.begin(), std::plus());
}

int LevelHistogram::percentile(double fraction) const
{
    decltype(m_counts) cumulative;
    std::partial_sum(m_counts.begin(), m_counts.end(), cumulative.begin());
    const auto wanted = static_cast<std::int64_t>(fraction * static_cast<double>(cumulative.back()));
    return static_cast<int>(std::ranges::lower_bound(cumulative, wanted) - cumulative.begin());
}

Contrast LevelHistogram::contrast() const
{
    // The widest range keeps the empty bands of a compressed file from passing for the background, and the narrowest
    // keeps plain noise from looking loud.
    const int loud = percentile(loudFraction);
    const int floor = std::max({0, percentile(backgroundFraction) - belowBackground, loud - widestRange});
    return {floor, std::max(loud, floor + narrowestRange)};
}

ColourTable colourTable(ColourMap map, Contrast contrast)
{
    const Stops& stops = map == ColourMap::Heat ? heat : map == ColourMap::Sea ? sea : grey;
    ColourTable table;
    for (int level = 0; level < std::ssize(table); ++level) {
        const double loudness = static_cast<double>(level - contrast.floor) / (contrast.ceiling - contrast.floor);
        table[level] = colourAt(stops, map == ColourMap::GreyOnWhite ? 1 - loudness : loudness);
    }
    return table;
}

} // namespace earmark
