#include "learning/torch/dropout.h"
#include "learning/torch/first_weights.h"
#include "learning/torch/lstm_layer.h"
#include "learning/torch/max_pool.h"
#include "learning/torch/network.h"
#include "learning/torch/networks/fitted_planes.h"
#include "learning/torch/normalisation.h"
#include "learning/torch/pooled_convolution.h"

#include <deque>

namespace earmark {
namespace {

namespace nn = torch::nn;

constexpr std::array filters = {16, 32, 48, 64};
constexpr int encodingWidth = 128;
constexpr int units = lstmUnits;
constexpr int headWidth = encodingWidth + 2 * units;
constexpr double dropoutRate = 0.15;
constexpr double itemsWithoutEmbedding = 0.5;

constexpr int ensembleMembers = 3;

constexpr int marginFrames = 64;
static_assert(marginFrames % stretchFrames == 0 &&
              marginFrames >= (stretchesEachWay + 1) * stretchFrames + std::ssize(filters));

/// Takes and gives [batch, bands, frames, channels], and halves the bands.
class ConvolutionBlock : public nn::Module {
public:
    ConvolutionBlock(int inputs, int outputs)
        : m_convolution(register_module(
              "conv", drawn(std::make_shared<Convolution>(torch::IntArrayRef{outputs, inputs, 3, 3}, false)))),
          m_norm(register_module("norm", nn::BatchNorm2d(outputs)))
    {
    }

    torch::Tensor forward(const torch::Tensor& input)
    {
        return rectifiedNorm(pooledConvolution(input, *m_convolution, 2, input.scalar_type()), m_norm);
    }

    torch::Tensor calibrate(const torch::Tensor& input)
    {
        return startStatistics(m_norm, [&] { return forward(input); });
    }

private:
    std::shared_ptr<Convolution> m_convolution;
    nn::BatchNorm2d m_norm;
};

/// What a pretrained encoder's embedding adds to the encoding.
class EmbeddingBlock : public nn::Module {
public:
    explicit EmbeddingBlock(int inputs)
        : m_mean(register_buffer("mean", torch::zeros({inputs}))),
          m_scale(register_buffer("scale", torch::ones({inputs}))),
          m_dense(register_module("dense", drawn(std::make_shared<Dense>(inputs, encodingWidth))))
    {
    }

    torch::Tensor forward(const torch::Tensor& embeddings, torch::ScalarType precision)
    {
        const auto standard = (embeddings - m_mean).mul_(m_scale).to(precision);
        const auto added = m_dense->forward(is_training() ? fastDropout(standard, dropoutRate) : standard);
        // Embeddings cannot be varied as spectra are, and would be learned by heart if every item had them.
        return is_training() ? added * fastDropout(added.new_ones({added.size(0), 1, 1}), itemsWithoutEmbedding)
                             : added;
    }

    /// Takes a row for each frame.
    void calibrate(const torch::Tensor& embeddings)
    {
        if (embeddings.size(0) < 2)
            return;
        const auto [deviation, mean] = torch::std_mean(embeddings, 0);
        m_mean.copy_(mean);
        m_scale.copy_(0.5 / deviation.clamp_min(0.01));
    }

private:
    torch::Tensor m_mean;
    torch::Tensor m_scale;
    std::shared_ptr<Dense> m_dense;
};

/// A small CRNN that learns well from few labels. Its head sees the encoding and the LSTM's output, and the peaks of
/// both over the chunk: what else is heard nearby helps to tell one short sound.
struct Member {
    /// Its layers belong to the owner, so that their names tell the encoder from the rest.
    Member(nn::Module& owner, int index, const Architecture& architecture, int classCount)
    {
        const std::string suffix = index == 0 ? "" : '_' + std::to_string(index);
        lstm = owner.register_module("rnn" + std::to_string(index),
                                     nn::LSTM(nn::LSTMOptions(encodingWidth, units).bidirectional(true)));
        head = owner.register_module("dense" + suffix, nn::Linear(2 * headWidth, classCount));
        int channels = foldedChannels;
        for (const int usual : filters) {
            const int outputs = 8 * static_cast<int>(std::ceil(usual * architecture.width / 8));
            cnn.push_back(owner.register_module("cnn" + std::to_string(cnn.size()) + suffix,
                                                std::make_shared<ConvolutionBlock>(channels, outputs)));
            channels = outputs;
        }
        dense = owner.register_module(
            "cnn_dense" + suffix,
            drawn(std::make_shared<Dense>((fittedBands / 2 >> filters.size()) * channels, encodingWidth)));
        if (architecture.embeddingValues() > 0)
            embedding = owner.register_module("cnn_embedding" + suffix,
                                              std::make_shared<EmbeddingBlock>(architecture.embeddingValues()));
    }

    torch::Tensor encode(torch::Tensor planes, const torch::Tensor& embeddings) const
    {
        for (const auto& block : cnn)
            planes = block->forward(planes);
        const auto encoded = dense->forward(planes.transpose(1, 2).flatten(2));
        return embedding ? encoded + embedding->forward(embeddings, planes.scalar_type()) : encoded;
    }

    torch::Tensor classify(const torch::Tensor& encoded, bool drops, std::vector<RecurrentPass>& passes) const
    {
        const auto thinned = [=](const torch::Tensor& values) {
            return drops ? fastDropout(values, dropoutRate) : values;
        };
        const auto sequence = encoded.transpose(0, 1).contiguous();
        const auto input = thinned(sequence);
        const auto output = passes.emplace_back(lstm, input, runLstm(lstm, input)).output();
        const auto both = torch::cat({sequence, output.to(sequence.scalar_type())}, 2);
        const auto peaks = maxPoolRows(both.unsqueeze(0), both.size(0)).flatten(0, 2);
        const auto halves = head->weight.split(headWidth, 1);
        return (torch::linear(thinned(both).to(torch::kFloat), halves[0]) +
                torch::linear(thinned(peaks).to(torch::kFloat), halves[1], head->bias))
            .transpose(0, 1);
    }

    std::vector<std::shared_ptr<ConvolutionBlock>> cnn;
    std::shared_ptr<Dense> dense;
    std::shared_ptr<EmbeddingBlock> embedding;
    nn::LSTM lstm = nullptr;
    LstmRunner runLstm;
    nn::Linear head = nullptr;
};

/// One member, or an ensemble of several. Their encodings lie side by side, and their logits are averaged.
class Compact : public Network {
public:
    Compact(const Architecture& architecture, int classCount, int members) : m_isUpdated(architecture.isEncoded)
    {
        for (int index = 0; index < members; ++index)
            m_members.emplace_back(*this, index, architecture, classCount);
    }

    int margin() const override { return marginFrames; }
    int encodingValues() const override { return static_cast<int>(m_members.size()) * encodingWidth; }

    torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) override
    {
        const auto spectra = features.narrow(2, 0, fittedValues);
        const auto isSilent = silentFrames(spectra);
        const auto planes = planesOf(spectra, isSilent, precision);
        std::vector<torch::Tensor> encodings(m_members.size());
        std::ranges::transform(m_members, encodings.begin(), [&](const Member& member) {
            return member.encode(planes, features.slice(2, fittedValues));
        });
        // Silence encodes as zeros, so that encodings can be padded without the convolutions.
        return torch::cat(encodings, 2).relu_() * isSilent.logical_not().to(precision);
    }

    Classified classify(const torch::Tensor& encoded) override
    {
        // A quick update copies the old model's scores, which were made together and without dropout.
        const bool learnsAfresh = is_training() && !m_isUpdated;
        Classified result;
        const auto encodings = encoded.split(encodingWidth, 2);
        for (std::size_t index = 0; index < m_members.size(); ++index)
            result.memberLogits.push_back(m_members[index].classify(encodings[index], learnsAfresh, result.passes));
        result.logits = m_members.size() == 1 ? result.memberLogits.front() : torch::stack(result.memberLogits).mean(0);
        if (!learnsAfresh)
            result.memberLogits.clear();
        return result;
    }

    void calibrateEncoder(const torch::Tensor& features) override
    {
        const auto spectra = features.narrow(2, 0, fittedValues);
        const auto isSilent = silentFrames(spectra);
        for (const Member& member : m_members) {
            auto planes = planesOf(spectra, isSilent, torch::kFloat);
            for (const auto& block : member.cnn)
                planes = block->calibrate(planes);
            if (member.embedding)
                member.embedding->calibrate(features.slice(2, fittedValues).index({isSilent.squeeze(2).logical_not()}));
        }
    }

    void calibrateClassifier(const torch::Tensor& /*encoded*/, const torch::Tensor& classRates) override
    {
        for (const Member& member : m_members) {
            member.head->weight.slice(1, headWidth).zero_();
            member.head->bias.copy_(classRates.logit());
        }
    }

private:
    static torch::Tensor silentFrames(const torch::Tensor& spectra) { return spectra.amax(2, true).le(-1); }

    bool m_isUpdated;
    std::deque<Member> m_members;
};

template <int Members>
std::shared_ptr<Network> make(const Architecture& architecture, int classCount)
{
    return std::make_shared<Compact>(architecture, classCount, Members);
}

[[maybe_unused]] const bool isRegistered =
    registerNetwork("compact", make<1>) && registerNetwork("ensemble", make<ensembleMembers>);

} // namespace
} // namespace earmark
