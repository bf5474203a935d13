#pragma once

#include "learning/engine.h"
#include "learning/torch/recurrence.h"
#include "learning/torch/tensors.h"

#include <torch/nn.h>

namespace earmark {

struct Classified {
    torch::Tensor logits;                    ///< In float: [chunks, frames, classes]
    std::vector<RecurrentPass> passes;       ///< One for each LSTM or GRU module, in the order of their registration
    std::vector<torch::Tensor> memberLogits; ///< If set, each of these learns as if it were alone
};

/// The weights are always float. Activations have the type that encode() is given.
/// The modules that encode() uses, and no others, have names that start with "cnn".
class Network : public torch::nn::Module {
public:
    /// Frames that encode() looks at on each side of a frame.
    virtual int margin() const = 0;

    /// The width of what encode() gives.
    virtual int encodingValues() const = 0;

    /// The part that needs no chunks: [batch, frames, values] to [batch, frames, width].
    virtual torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) = 0;

    /// The part that sees a whole chunk, of [chunks, frames, width].
    virtual Classified classify(const torch::Tensor& encoded) = 0;

    /// [filters, taps], of a network that filters the samples themselves.
    virtual torch::Tensor waveformFilters() const { return {}; }

    /// Fits the first weights of encode() to a sample of features.
    virtual void calibrateEncoder(const torch::Tensor& features) = 0;

    /// Fits the first weights of classify() to a sample of its input, and to how often each class is present.
    virtual void calibrateClassifier(const torch::Tensor& encoded, const torch::Tensor& classRates) = 0;

    /// Goes on without the layers of encode(), which is then not called.
    void dropEncoder();

    /// The weights and the running statistics, sharing their memory.
    NamedTensors tensors() const;

    /// Throws WeightsMismatch.
    void inherit(const Weights& weights, Inherit part);

    void freezeEncoder();
};

/// The norm takes the statistics of what it sees in the action as the running ones, so that even a very short run gives
/// a usable model.
template <typename BatchNorm, typename Action>
torch::Tensor startStatistics(BatchNorm& norm, const Action& action)
{
    const auto momentum = norm->options.momentum();
    norm->options.momentum(1.0);
    auto output = action();
    norm->options.momentum(momentum);
    return output;
}

using NetworkFactory = std::shared_ptr<Network> (*)(const Architecture& architecture, int classCount);

/// For a static initialiser in the network's own file.
bool registerNetwork(std::string_view name, NetworkFactory factory);

std::shared_ptr<Network> makeNetwork(const Architecture& architecture, int classCount);

} // namespace earmark
