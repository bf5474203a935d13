#pragma once

#include "model/model_file.h"
#include "project/recording.h"

namespace earmark {

// A frame's encoding is what the layers before the recurrent ones make of it. cacheScores() keeps encodings in the
// user's cache folder, by the checksum of those layers and the audio's fingerprint, so they outlive quick updates.

bool hasCachedEncoding(const ModelInfo& model, const Recording& recording);

/// A row for each of the frames that lies in the recording. Not set if the encoding is not in the cache.
std::optional<FrameMatrix<float>> cachedEncoding(const ModelInfo& model, const Recording& recording, FrameSpan frames);

} // namespace earmark
