#pragma once

#include "learning/architectures.h"
#include "learning/data.h"

namespace earmark {

/// In proportion to the energy of these frames' audio.
double powerOf(std::span<const float> frames, const Architecture& architecture);

/// Replaces the batch's montages, if it has any, with their features.
Batch rendered(Batch batch, const Architecture& architecture, const FeatureReader& read);

} // namespace earmark
