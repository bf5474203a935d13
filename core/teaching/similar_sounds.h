#pragma once

#include "model/model_file.h"
#include "project/recording_labels.h"

namespace earmark {

struct SoundExample {
    Id recordingId = 0;
    SampleSpan span;
    std::optional<FrequencyBand> band;
};

struct SimilarSound {
    Id recordingId = 0;
    SampleSpan span;
    double similarity = 0; ///< At most 1
};

/// The best matches first. None overlaps the example or another. Recordings that are not indexed are passed over.
/// Needs no LibTorch, and runs on any thread. Throws an Error if the example is not indexed or cannot be searched for.
std::vector<SimilarSound> findSimilarSounds(const SoundExample& example, const std::vector<Recording>& recordings,
                                            const std::optional<ModelInfo>& model, int count);

} // namespace earmark
