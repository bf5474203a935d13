#pragma once

#include "model/model_file.h"
#include "workflows/split_reference.h"

namespace earmark {

/// The labelled audio of some splits, as a model meets it.
struct ProbeReference : SplitReference {
    std::vector<int> columns; ///< For each class: the model's, or -1
    PostProcessing postProcessing;
};

/// A split without labelled audio is passed over, with a note.
ProbeReference readProbeReference(const Project& project, const std::vector<Split>& splits, const ModelInfo& model,
                                  Reporter& reporter);

} // namespace earmark
