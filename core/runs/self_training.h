#pragma once

#include "learning/engine.h"
#include "model/post_processor.h"
#include "runs/feature_store.h"

namespace earmark {

/// The clips, with what the model is sure of as their labels. Frames whose scores lie near the threshold stay unknown.
std::vector<Clip> labelledByModel(std::vector<Clip> clips, const FeatureStore& store, const Scorer& scorer,
                                  const PostProcessing& postProcessing);

} // namespace earmark
