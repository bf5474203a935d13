#pragma once

#include "base/reporter.h"
#include "model/model_file.h"
#include "workflows/predictions.h"

namespace earmark {

class Detector;

// Frame scores are kept in the user's cache folder, by the model's checksum and the audio's fingerprint.

bool hasCachedScores(const ModelInfo& model, const Recording& recording);

/// Scores the recordings whose scores or encodings are not in the cache yet. Where the encoding is there, that is
/// several times faster, and comes first; otherwise they come in the order given.
void cacheScores(const Detector& detector, const std::vector<Recording>& recordings, Reporter& reporter);

/// Not set if the scores are not in the cache.
std::optional<Prediction> cachedPrediction(const ModelInfo& model, const Recording& recording,
                                           const std::vector<SoundClass>& classes);

} // namespace earmark
