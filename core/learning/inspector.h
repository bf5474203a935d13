#pragma once

#include "learning/data.h"

namespace earmark {

struct RecurrentLayer {
    std::string name;          ///< As in the model file, such as "rnn0"
    int directions = 1;        ///< Forward, and then backward if there are two
    int units = 0;             ///< Of each direction
    bool hasCellState = false; ///< An LSTM has one. A GRU's state is its output.

    bool operator==(const RecurrentLayer&) const = default;
};

/// One direction of one layer. Both have a row for each item and a column for each frame, in the order of time.
struct StepSizes {
    FrameMatrix<float> gradient;   ///< The length of the loss's gradient by the state after that frame
    FrameMatrix<float> cellChange; ///< The length of what that frame adds to the cell state; empty without one
};

/// A network with fixed weights, laid open. It works on the CPU, in float. An object serves one thread.
class Inspector {
public:
    virtual ~Inspector() = default;

    virtual std::vector<RecurrentLayer> layers() const = 0;

    /// A row of taps for each filter that is applied to the samples themselves. Empty if there are none.
    virtual FrameMatrix<float> waveformFilters() const = 0;

    /// By layer and then by direction. Each item is one chunk. The loss is that of training, but summed over the known
    /// targets, so that an item's result does not depend on the others. Tags are ignored.
    virtual std::vector<std::vector<StepSizes>> stepSizes(const Batch& batch) const = 0;
};

} // namespace earmark
