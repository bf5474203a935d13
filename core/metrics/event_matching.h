#pragma once

#include "base/span.h"

#include <vector>

namespace earmark {

struct EventMatching {
    std::int64_t pairs = 0;
    std::vector<SecondSpan> missed;   ///< References without a partner
    std::vector<SecondSpan> spurious; ///< Estimates without a partner
};

/// A maximum matching of events whose onsets and offsets lie within the collars; the order of the input does not
/// matter. An event is compared only with those that start near it, and memory is linear.
EventMatching matchEvents(std::vector<SecondSpan> reference, std::vector<SecondSpan> estimate);

} // namespace earmark
