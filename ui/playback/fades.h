#pragma once

#include "base/span.h"

#include <cmath>
#include <numbers>
#include <span>

namespace earmark {

/// Long enough to take the click out of a cut.
constexpr double fadeSeconds = 0.002;

/// A raised cosine: the level of a sample with so many others between it and a cut.
inline float fadeLevel(std::int64_t distance, std::int64_t fadeLength)
{
    if (distance >= fadeLength)
        return 1;
    const double phase = (static_cast<double>(distance) + 0.5) / static_cast<double>(fadeLength);
    return static_cast<float>(0.5 - 0.5 * std::cos(std::numbers::pi * phase));
}

/// Fades what lies near an end of the whole, in samples that are the part of it from `start` on.
inline void fadeEdges(std::span<float> samples, std::int64_t start, SampleSpan whole, std::int64_t fadeLength)
{
    for (float& sample : samples) {
        sample *= fadeLevel(std::min(start - whole.start, whole.end - 1 - start), fadeLength);
        ++start;
    }
}

} // namespace earmark
