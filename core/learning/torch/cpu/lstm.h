#pragma once

#include "learning/torch/cpu/packed_matrices.h"
#include "learning/torch/lstm_trace.h"

namespace earmark {

/// Takes what the input and the biases give to the gates, and each direction's recurrent weights as [units, gates].
/// Only the outputs are set unless it keeps the trace. A thread takes one direction of some chunks through all frames.
LstmTrace advanceLstmOnCpu(const at::Tensor& inputShares, const PackedMatrices& weights, bool keepsTrace);

/// The slopes of the gates before their activation. The weights are [directions, gates, units].
at::Tensor gateSlopesOnCpu(const LstmTrace& trace, const at::Tensor& weights, const at::Tensor& outputSlopes);

} // namespace earmark
