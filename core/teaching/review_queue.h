#pragma once

#include "model/model_file.h"
#include "project/project.h"

namespace earmark {

/// A stretch of audio that a person can review in one go.
struct Passage {
    Id recordingId = 0;
    SampleSpan span;
    QString reason; ///< Why it was picked, in a few words

    bool operator==(const Passage&) const = default;
};

struct QueueSettings {
    int count = 20;
    std::vector<Passage> skipped; ///< Never picked again
    std::uint64_t seed = 0;
};

/// The unchecked passages that will teach a model most, the best first; without a model, varied ones. None lies in the
/// validation or test split. It reads the index and the model's cached scores, which `earmark index PROJECT` prepares,
/// and passes over recordings that lack them. Needs no LibTorch.
std::vector<Passage> pickPassages(const Project& project, const std::optional<ModelInfo>& model,
                                  const QueueSettings& settings);

} // namespace earmark
