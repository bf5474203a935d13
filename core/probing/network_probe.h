#pragma once

#include "base/reporter.h"
#include "learning/data.h"
#include "project/project.h"

namespace earmark {

/// One direction of one layer, as means over chunks. A step for which no chunk has a value is negative.
struct StepCurves {
    std::vector<float> gradient;   ///< For each frame of a chunk: the length of the loss's gradient by the state
    std::vector<float> cellChange; ///< Likewise; empty for a layer without a cell state

    /// The gradient of one labelled frame's loss alone, up to half a chunk to each side of that frame.
    /// It is a geometric mean, of shares of the gradient at that frame.
    std::vector<float> reach;

    bool operator==(const StepCurves&) const = default;
};

/// What a model is like inside, apart from any one frame.
struct NetworkProbe {
    int chunks = 0;                              ///< 0 if the split has no events, and then there are no layers
    std::vector<std::vector<StepCurves>> layers; ///< By layer and then by direction
    int frameRate = 0;
    int sampleRate = 0;
    FrameMatrix<float> filters; ///< Of the raw-waveform stem, if there is one
};

/// Takes a few chunks around frames that are drawn equally from all classes. It loads the engine.
/// Throws an Error if the model or audio cannot be read.
NetworkProbe probeNetwork(const Project& project, const QString& modelPath, const std::vector<Split>& splits,
                          std::uint64_t seed, Reporter& reporter);

} // namespace earmark
