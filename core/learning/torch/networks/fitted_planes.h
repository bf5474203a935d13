#pragma once

#include "learning/architectures.h"

#include <ATen/core/Tensor.h>

namespace earmark {

/// Two planes, of two spectra and two neighbouring bands each. Folded into channels they keep the first convolution's
/// vectors full, at a quarter of the positions.
constexpr int foldedChannels = 2 * fittedSpectraPerFrame * 2;

// A band's background is its quietest stretch nearby.
constexpr int stretchFrames = 4;
constexpr int stretchesEachWay = 14;

/// The level and the level above the background, as [batch, band pairs, frames, foldedChannels].
at::Tensor planesOf(const at::Tensor& spectra, const at::Tensor& isSilent, at::ScalarType precision);

} // namespace earmark
