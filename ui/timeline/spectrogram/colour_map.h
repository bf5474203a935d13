#pragma once

#include <QList>
#include <QRgb>

#include <array>
#include <cstdint>
#include <span>

namespace earmark {

/// The spectrogram levels that get the darkest and the lightest colour.
struct Contrast {
    int floor = 0;
    int ceiling = 255;
};

class LevelHistogram {
public:
    void add(std::span<const std::uint8_t> levels);

    /// Makes the background dark but not black, and the loudest sounds light.
    Contrast contrast() const;

private:
    int percentile(double fraction) const;

    std::array<std::int64_t, 256> m_counts{};
};

/// A colour for each of the 256 levels. Lightness rises evenly, so the order survives colour blindness and grey print.
QList<QRgb> colourTable(Contrast contrast);

} // namespace earmark
