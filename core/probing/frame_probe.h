#pragma once

#include "learning/engine.h"
#include "probing/frame_sample.h"

namespace earmark {

// Besides these, layers count from 1.
constexpr int lastLayer = 0;
constexpr int everyLayer = -1;

struct ProbeSettings {
    std::vector<Split> splits = {Split::Validation};
    SampleSettings sample;
    int layer = lastLayer;

    /// The classes with the highest and the lowest AUC in the first split then replace the sample's choice.
    bool takesBestAndWorst = false;

    bool operator==(const ProbeSettings&) const = default;
};

/// Both have a row for each frame of the sample. A layer with one direction has no backward outputs.
struct LayerOutputs {
    int number = 0;
    FrameMatrix<float> forward;
    FrameMatrix<float> backward;
};

/// What a model makes of some labelled frames.
struct FrameProbe {
    FrameSample sample;

    /// For each frame, the class with the highest score of those that the detector reports there, or else the
    /// background. Other classes that are labelled in the frame are passed over.
    std::vector<int> found;

    int layerCount = 0;
    std::vector<LayerOutputs> layers; ///< Those that were asked for
};

/// Runs the model as detection does, over the recordings that hold sampled frames. It loads the engine.
/// Throws an Error if the layer is not there, or audio cannot be read.
FrameProbe probeFrames(const Project& project, const QString& modelPath, const ProbeSettings& settings,
                       const ComputeSettings& compute, Reporter& reporter);

} // namespace earmark
