#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace earmark {

/// Level 0 stands for this many dB against a full-scale sine or less, and level 255 for 0 dB.
constexpr double spectrogramFloorDecibels = -127.5;
constexpr double levelsPerDecibel = 255 / -spectrogramFloorDecibels;

struct SpectrogramRequest {
    std::int64_t firstSample = 0;
    std::int64_t samplesPerColumn = 0; ///< Column c covers that many samples from firstSample + c * samplesPerColumn
    int columns = 0;
    int windowLength = 0; ///< Even; a column has windowLength / 2 + 1 bins
};

using SampleReader = std::function<void(std::int64_t start, std::span<float> samples)>;

/// Returns levels[column][bin]. A column is the maximum over Hann windows that are centred inside it and overlap by
/// at least half, so that a short sound survives every zoom. Thread-safe. It reads in bounded pieces, so the reader
/// can stop it by throwing.
std::vector<std::uint8_t> computeSpectrogram(const SpectrogramRequest& request, const SampleReader& read);

} // namespace earmark
