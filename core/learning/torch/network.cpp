#include "learning/torch/network.h"

namespace earmark {
namespace {

std::map<std::string_view, NetworkFactory>& factories()
{
    static std::map<std::string_view, NetworkFactory> byName;
    return byName;
}

template <typename Map>
Map encoderOf(Map byName)
{
    std::erase_if(byName, [](const auto& item) { return !isOfEncoder(item.first); });
    return byName;
}

} // namespace

NamedTensors Network::tensors() const
{
    NamedTensors byName;
    for (const auto& items : {named_parameters(), named_buffers()}) {
        for (const auto& item : items) {
            if (item.value().is_floating_point())
                byName[item.key()] = item.value().detach();
        }
    }
    return byName;
}

void Network::inherit(const Weights& weights, Inherit part)
{
    if (part == Inherit::Encoder)
        copyInto(encoderOf(tensors()), encoderOf(weights));
    else
        copyInto(tensors(), weights);
}

void Network::freezeEncoder()
{
    for (const auto& child : named_children()) {
        if (!isOfEncoder(child.key()))
            continue;
        child.value()->eval();
        for (const auto& parameter : child.value()->parameters())
            parameter.set_requires_grad(false);
    }
}

void Network::dropEncoder()
{
    for (const std::string& name : named_children().keys()) {
        if (isOfEncoder(name))
            unregister_module(name);
    }
}

bool registerNetwork(std::string_view name, NetworkFactory factory)
{
    return factories().emplace(name, factory).second;
}

std::shared_ptr<Network> makeNetwork(const Architecture& architecture, int classCount)
{
    auto network = factories().at(architecture.name)(architecture, classCount);
    if (architecture.isEncoded)
        network->dropEncoder();
    return network;
}

} // namespace earmark
