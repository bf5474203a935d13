#include "learning/torch/loss.h"

#include "learning/torch/held_features.h"

#include <ATen/ATen.h>

namespace earmark {
namespace {

at::Tensor meanWhere(const at::Tensor& values, const at::Tensor& counts)
{
    return at::where(counts, values, 0).sum() / counts.sum().clamp_min(1);
}

/// As if so many more had been seen, a tenth of them present.
at::Tensor smoothedRates(const at::Tensor& targets, double more)
{
    return (targets.gt(0).flatten(0, 1).sum(0) + more / 10) / (targets.ge(0).flatten(0, 1).sum(0) + more);
}

} // namespace

BatchTensors viewOf(const Batch& batch)
{
    const auto items = std::ssize(batch.lengths);
    const auto viewIfGiven = [&](const FrameMatrix<float>& matrix) {
        return matrix.values.empty() ? at::Tensor() : viewOf(matrix, items);
    };
    return {viewIfGiven(batch.features),
            viewOf(batch.targets, items),
            viewOf(batch.tags, items),
            at::from_blob(const_cast<int*>(batch.lengths.data()), {items, 1, 1}, at::kInt),
            viewIfGiven(batch.softTargets),
            viewIfGiven(batch.importance),
            batch.montages.empty() ? at::Tensor() : tableOfMontages(batch)};
}

BatchTensors BatchTensors::to(at::Device device) const
{
    return {features.to(device), targets.to(device), tags.to(device), lengths.to(device), softTargets, importance};
}

at::Tensor lossOf(const at::Tensor& logits, const BatchTensors& batch)
{
    if (batch.softTargets.defined())
        return at::binary_cross_entropy_with_logits(logits, batch.softTargets, batch.importance, {},
                                                    at::Reduction::Sum) /
               batch.importance.sum().clamp_min(1);
    const auto isInside = at::arange(logits.size(1), batch.lengths.options()).unsqueeze(1) < batch.lengths;
    const auto logChanceOf = [&](const at::Tensor& answers) {
        return at::log_sigmoid(at::where(answers.gt(0), logits, -logits));
    };
    // The mean of the frames' chances of being absent is one minus the tag's score, so absent tags work alike.
    const auto logChanceOfTags =
        at::where(isInside, logChanceOf(batch.tags), -std::numeric_limits<float>::infinity()).logsumexp(1, true) -
        batch.lengths.log();
    return -meanWhere(logChanceOf(batch.targets), batch.targets.ge(0) & isInside) -
           meanWhere(logChanceOfTags, batch.tags.ge(0));
}

at::Tensor classRatesOf(const BatchTensors& batch)
{
    return at::where(batch.targets.ge(0).flatten(0, 1).any(0), smoothedRates(batch.targets, 100),
                     smoothedRates(batch.tags, 2));
}

} // namespace earmark
