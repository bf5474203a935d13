#pragma once

#include "base/span.h"

#include <optional>

namespace earmark {

constexpr int slowestPercent = 5;
constexpr int fastestPercent = 400;

struct PlayRequest {
    SampleSpan span;
    std::int64_t first = 0; ///< Where the first pass starts, inside the span
    bool loops = false;
    std::optional<Span<double>> band; ///< In hertz of the recording; without it, everything is heard
    int speedPercent = 100;           ///< From slowestPercent to fastestPercent
    bool keepsPitch = false;
    double gainDecibels = 0;

    double speed() const { return speedPercent / 100.0; }

    /// What every frequency is multiplied by.
    double pitchFactor() const { return keepsPitch ? 1 : speed(); }

    bool operator==(const PlayRequest&) const = default;
};

} // namespace earmark
