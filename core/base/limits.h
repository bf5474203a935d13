#pragma once

#include "base/span.h"

// The limits that several kinds of file share. See docs/limits.md.

namespace earmark {

constexpr int mostClasses = 2000;
constexpr std::int64_t mostSamples = std::int64_t{1} << 40;
constexpr int mostChannels = 65535;

/// Of a recording's name or path. Matching and shortening names takes time by the square of this.
constexpr int longestPath = 4096;

/// Whether it could lie in some recording.
constexpr bool isPossible(SampleSpan span)
{
    return span.start >= 0 && span.start <= span.end && span.end <= mostSamples;
}

} // namespace earmark
