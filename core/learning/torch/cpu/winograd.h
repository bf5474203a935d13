#pragma once

#include "learning/torch/cpu/packed_matrices.h"

namespace earmark {

// Convolutions with a half to a third of the multiplications. Planes are contiguous [items, rows, columns, channels],
// and keep their size. Weights are float [outputs, inputs, rows, columns].

/// Whether there is a form for that kernel which is exact enough in the planes' precision, and enough channels to gain
/// by it.
bool suitsWinograd(const at::Tensor& weight, const at::Tensor& planes);

/// For planes of that precision and number of rows.
PackedMatrices winogradWeights(const at::Tensor& weight, const at::Tensor& planes);

/// Takes the weight together with what winogradWeights() made of it. Has gradients.
at::Tensor winogradConvolution(const at::Tensor& planes, const at::Tensor& weight, const PackedMatrices& packed);

} // namespace earmark
