#pragma once

#include "learning/data.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

namespace earmark {

using NamedTensors = std::map<std::string, at::Tensor>;

/// [items, rows of an item, columns], over the matrix's own memory.
template <typename Value>
at::Tensor viewOf(const FrameMatrix<Value>& matrix, std::int64_t items)
{
    return at::from_blob(const_cast<Value*>(matrix.values.data()), {items, matrix.frames() / items, matrix.width},
                         std::is_same_v<Value, Target> ? at::kChar : at::kFloat);
}

Weights toWeights(const NamedTensors& tensors);

/// Throws WeightsMismatch, and then changes nothing.
void copyInto(const NamedTensors& tensors, const Weights& weights);

} // namespace earmark
