#pragma once

#include "learning/torch/tensors.h"

namespace earmark {

/// A Batch as tensors, each with the items first.
struct BatchTensors {
    at::Tensor features;
    at::Tensor targets;
    at::Tensor tags;
    at::Tensor lengths;
    at::Tensor softTargets; ///< This and the next are undefined in most batches
    at::Tensor importance;
    at::Tensor montages; ///< Their table, in place of the features

    BatchTensors to(at::Device device) const;
};

/// Over the batch's own memory.
BatchTensors viewOf(const Batch& batch);

/// Binary cross-entropy of logits [items, frames, classes]: its mean over the known targets, plus its mean over the
/// known tags. The padding counts in neither. Where there are soft targets, its weighted mean over those.
at::Tensor lossOf(const at::Tensor& logits, const BatchTensors& batch);

/// How often each class is present in a frame, or in an item if none of its frames is known. Never 0 or 1.
at::Tensor classRatesOf(const BatchTensors& batch);

} // namespace earmark
