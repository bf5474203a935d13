#pragma once

#include "model/model_file.h"
#include "project/recording_labels.h"

namespace earmark {

/// For each class, the model's column of that name or else of a former name; -1 if there is none.
std::vector<int> modelColumns(const ModelInfo& model, const std::vector<SoundClass>& classes);

/// The model's own post-processing, but with the thresholds that a person has set for this model.
PostProcessing adjustedPostProcessing(const ModelInfo& model, const std::vector<SoundClass>& classes);

} // namespace earmark
