#pragma once

#include "learning/engine.h"

#include <torch/nn.h>

namespace earmark {

/// The weights are always float. Activations have the type that encode() is given.
class Network : public torch::nn::Module {
public:
    /// Frames that encode() looks at on each side of a frame.
    virtual int margin() const = 0;

    /// The part that needs no chunks: [batch, frames, bands] to [batch, frames, width].
    virtual torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) = 0;

    /// The part that sees a whole chunk: [chunks, frames, width] to float logits [chunks, frames, classes].
    virtual torch::Tensor classify(const torch::Tensor& encoded) = 0;

    /// Fits the random first weights to a sample of features, and to how often each class is present.
    virtual void calibrate(const torch::Tensor& features, const torch::Tensor& classRates) = 0;

    Weights weights() const;

    /// Throws WeightsMismatch.
    void setWeights(const Weights& weights);
};

using NetworkFactory = std::shared_ptr<Network> (*)(const Architecture& architecture, int classCount);

/// For a static initialiser in the network's own file.
bool registerNetwork(std::string_view name, NetworkFactory factory);

std::shared_ptr<Network> makeNetwork(const Architecture& architecture, int classCount);

} // namespace earmark
