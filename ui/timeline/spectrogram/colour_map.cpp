#include "timeline/spectrogram/colour_map.h"

#include "spectral/spectrogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr double levelsPerDecibel = 255 / -spectrogramFloorDecibels;
constexpr int narrowestRange = static_cast<int>(45 * levelsPerDecibel);
constexpr int widestRange = static_cast<int>(75 * levelsPerDecibel);
constexpr int belowBackground = static_cast<int>(4 * levelsPerDecibel);
constexpr double backgroundFraction = 0.4;
constexpr double loudFraction = 0.9998;

// About equal steps of CIE lightness.
constexpr std::array<QRgb, 9> stops = {0x05040f, 0x201450, 0x4d1a78, 0x822681, 0xb53a77,
                                       0xe05860, 0xf88a58, 0xfdc078, 0xfdf6c4};

QRgb colourAt(double fraction)
{
    const double position = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), position - below));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace

void LevelHistogram::add(std::span<const std::uint8_t> levels)
{
    for (const std::uint8_t level : levels)
        ++m_counts[level];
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

QList<QRgb> colourTable(Contrast contrast)
{
    QList<QRgb> table;
    for (int level = 0; level < 256; ++level)
        table << colourAt(static_cast<double>(level - contrast.floor) / (contrast.ceiling - contrast.floor));
    return table;
}

} // namespace earmark
