#pragma once

#include "metrics/psds_tally.h"

namespace earmark {

/// The frames that the time touches. Rounding can add one at either end.
FrameSpan framesAround(SecondSpan time, double frameRate);

/// Lowers one class's threshold through all of its scores, and records the detections at each in the tally.
/// Needs 32 bytes for each frame of the class.
void sweepThresholds(std::span<const ScoredFile> files, int classIndex, PsdsTally& tally);

} // namespace earmark
