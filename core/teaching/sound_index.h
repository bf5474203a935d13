#pragma once

#include "base/reporter.h"
#include "learning/engine.h"
#include "model/model_file.h"
#include "project/recording.h"

namespace earmark {

// The index says what each moment of a recording sounds like: as a model hears it, or without one, by its spectrum.
// It lies in the user's cache folder, and outlives a model's quick updates.

bool isIndexed(const Recording& recording, const std::optional<ModelInfo>& model);

/// Indexes the recordings that are not indexed yet; one that cannot be read is reported. An empty path stands for no
/// model. With a model this also caches its scores and loads LibTorch, so the window runs `earmark index PROJECT`.
void buildIndex(const std::vector<Recording>& recordings, const QString& modelPath, const ComputeSettings& compute,
                Reporter& reporter);

} // namespace earmark
