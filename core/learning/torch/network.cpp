#include "learning/torch/network.h"

namespace earmark {
namespace {

std::map<std::string_view, NetworkFactory>& factories()
{
    static std::map<std::string_view, NetworkFactory> byName;
    return byName;
}

std::map<std::string, torch::Tensor> stateOf(const torch::nn::Module& module)
{
    std::map<std::string, torch::Tensor> state;
    for (const auto& tensors : {module.named_parameters(), module.named_buffers()}) {
        for (const auto& item : tensors) {
            if (item.value().is_floating_point())
                state[item.key()] = item.value().detach();
        }
    }
    return state;
}

} // namespace

Weights Network::weights() const
{
    Weights weights;
    for (const auto& [name, tensor] : stateOf(*this)) {
        const auto plain = tensor.cpu().contiguous();
        const auto* values = plain.const_data_ptr<float>();
        weights[name] = {plain.sizes().vec(), {values, values + plain.numel()}};
    }
    return weights;
}

void Network::setWeights(const Weights& weights)
{
    const auto state = stateOf(*this);
    for (const auto& [name, tensor] : state) {
        const auto found = weights.find(name);
        if (found == weights.end() || tensor.sizes() != found->second.shape ||
            tensor.numel() != std::ssize(found->second.values))
            throw WeightsMismatch(name + " is missing or has the wrong shape");
        tensor.copy_(torch::from_blob(const_cast<float*>(found->second.values.data()), tensor.sizes()));
    }
    if (weights.size() != state.size())
        throw WeightsMismatch("there are more tensors than the network has");
}

bool registerNetwork(std::string_view name, NetworkFactory factory)
{
    return factories().emplace(name, factory).second;
}

std::shared_ptr<Network> makeNetwork(const Architecture& architecture, int classCount)
{
    return factories().at(architecture.name)(architecture, classCount);
}

} // namespace earmark
