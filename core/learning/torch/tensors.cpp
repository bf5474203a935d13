#include "learning/torch/tensors.h"

#include "learning/engine.h"

namespace earmark {
namespace {

at::Tensor tensorOver(const WeightArray& array)
{
    return at::from_blob(const_cast<float*>(array.values.data()), array.shape);
}

} // namespace

Weights toWeights(const NamedTensors& tensors)
{
    Weights weights;
    for (const auto& [name, tensor] : tensors) {
        weights[name] = {tensor.sizes().vec(), std::vector<float>(tensor.numel())};
        tensorOver(weights[name]).copy_(tensor);
    }
    return weights;
}

void copyInto(const NamedTensors& tensors, const Weights& weights)
{
    for (const auto& [name, tensor] : tensors) {
        const auto found = weights.find(name);
        if (found == weights.end())
            throw WeightsMismatch(name + " is missing");
        if (tensor.sizes() != found->second.shape || tensor.numel() != std::ssize(found->second.values))
            throw WeightsMismatch(name + " has the wrong shape");
    }
    for (const auto& [name, array] : weights) {
        if (!tensors.contains(name))
            throw WeightsMismatch(name + " has no place in this network");
    }
    for (const auto& [name, tensor] : tensors)
        tensor.copy_(tensorOver(weights.at(name)));
}

} // namespace earmark
