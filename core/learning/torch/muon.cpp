#include "learning/torch/muon.h"

#include <ATen/ATen.h>

namespace earmark {
namespace {

constexpr double momentum = 0.9;

/// Muon bears a higher rate than AdamW, whose steps have about this size for each weight.
constexpr double rateFactor = 2;
constexpr double sizeOfAdamsSteps = 0.2;

/// Takes the singular values near 1, by the Newton-Schulz iteration with Muon's published coefficients.
at::Tensor orthogonalised(const at::Tensor& matrix, at::ScalarType precision)
{
    constexpr int rounds = 4;
    constexpr std::array coefficients = {3.4445, -4.775, 2.0315};
    if (matrix.size(0) > matrix.size(1))
        return orthogonalised(matrix.t(), precision).t();
    auto result = (matrix / matrix.norm().clamp_min_(1e-12)).to(precision);
    for (int round = 0; round < rounds; ++round) {
        const auto gram = result.mm(result.t());
        result =
            at::addmm(result, at::addmm(gram, gram, gram, coefficients[1], coefficients[2]), result, coefficients[0]);
    }
    return result;
}

/// A view, since convolutions keep their channels last.
at::Tensor rowsOf(const at::Tensor& values)
{
    return values.movedim(1, -1).view({values.size(0), -1});
}

} // namespace

void MuonMatrix::step(const at::Tensor& learningRate, double weightDecay) const
{
    const auto gradient = std::exchange(weight.mutable_grad(), {});
    meanGradient.lerp_(gradient, 1 - momentum);
    const auto direction = orthogonalised(rowsOf(gradient.lerp_(meanGradient, momentum)), precision);
    const double size = sizeOfAdamsSteps * std::sqrt(std::ranges::max(direction.sizes()));
    const auto rows = rowsOf(weight);
    rows.addcmul_(direction.to(at::kFloat).mul_(size).add_(rows, weightDecay), learningRate, -rateFactor);
}

} // namespace earmark
