#pragma once

#include <QRgb>

#include <array>
#include <cstdint>
#include <span>

namespace earmark {

enum class ColourMap { Heat, Sea, GreyOnBlack, GreyOnWhite };

/// The spectrogram levels that get the first and the last colour.
struct Contrast {
    int floor = 0;
    int ceiling = 255;

    /// A step of brightness shows sounds that are 3 dB fainter, and five steps of contrast halve the range.
    Contrast adjusted(int brightnessSteps, int contrastSteps) const;
};

class LevelHistogram {
public:
    void add(std::span<const std::uint8_t> levels);
    void add(const LevelHistogram& other);

    /// Makes the background dark but not black, and the loudest sounds light.
    Contrast contrast() const;

private:
    int percentile(double fraction) const;

    std::array<std::int64_t, 256> m_counts{};
};

using ColourTable = std::array<QRgb, 256>;

/// A colour for each level. Lightness changes evenly, so the order survives colour blindness and grey print.
ColourTable colourTable(ColourMap map, Contrast contrast);

} // namespace earmark
