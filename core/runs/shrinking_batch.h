#pragma once

#include "base/reporter.h"
#include "runs/run_state.h"

namespace earmark {

/// Each time that the training throws OutOfMemory, the state goes back to the checkpoint with half the batch, and the
/// training starts again. At a batch of 1 it throws on. Returns what the training does.
bool trainWithShrinkingBatch(RunState& state, const QString& checkpointPath, const std::function<bool()>& train,
                             Reporter& reporter);

} // namespace earmark
