#include "learning/torch/cuda/lstm.h"
#include "learning/torch/dropout.h"
#include "learning/torch/lstm_layer.h"
#include "learning/torch/max_pool.h"
#include "learning/torch/network.h"

namespace earmark {
namespace {

namespace nn = torch::nn;

constexpr std::array filters = {16, 32, 48, 64};
constexpr int encodingWidth = 128;
constexpr int units = gpuLstmUnits;
constexpr int headWidth = encodingWidth + 2 * units;
constexpr double dropoutRate = 0.15;
constexpr double itemsWithoutEmbedding = 0.5;

/// Two planes, of two spectra and two neighbouring bands each. Folded into channels they keep the first convolution's
/// vectors full, at a quarter of the positions.
constexpr int foldedChannels = 2 * fittedSpectraPerFrame * 2;

// A band's background is its quietest stretch nearby.
constexpr int stretchFrames = 4;
constexpr int stretchesEachWay = 14;
constexpr int marginFrames = 64;
static_assert(marginFrames % stretchFrames == 0 &&
              marginFrames >= (stretchesEachWay + 1) * stretchFrames + std::ssize(filters));

/// Takes and gives [batch, frames, bands].
torch::Tensor backgroundOf(const torch::Tensor& levels, const torch::Tensor& isSilent)
{
    constexpr float aboveAnyLevel = 8;
    const auto depths = torch::where(isSilent, -aboveAnyLevel, -levels).unsqueeze(2).permute({0, 3, 1, 2});
    const auto stretches = torch::avg_pool2d(depths, {stretchFrames, 1}, {stretchFrames, 1}, 0, true);
    const auto deepest = torch::max_pool2d(stretches, {2 * stretchesEachWay + 1, 1}, 1, {stretchesEachWay, 0});
    return -deepest.squeeze(3)
                .transpose(1, 2)
                .unsqueeze(2)
                .expand({-1, -1, stretchFrames, -1})
                .flatten(1, 2)
                .narrow(1, 0, levels.size(1));
}

/// The level and the level above the background, as [batch, band pairs, frames, foldedChannels].
torch::Tensor planesOf(const torch::Tensor& features, const torch::Tensor& isSilent, torch::ScalarType precision)
{
    constexpr float lowestContrast = -0.2F;
    const auto spectra = features.unflatten(2, {fittedSpectraPerFrame, fittedBands});
    const auto contrast = (spectra - backgroundOf(spectra.mean(2), isSilent).unsqueeze(2)).clamp_min_(lowestContrast);
    const auto planes = torch::cat({spectra.to(precision), contrast.mul_(2).to(precision)}, 2);
    return planes.unflatten(3, {-1, 2}).permute({0, 3, 1, 2, 4}).flatten(3);
}

/// Takes and gives [batch, bands, frames, channels], and halves the bands.
class ConvolutionBlock : public nn::Module {
public:
    ConvolutionBlock(int inputs, int outputs)
        : m_convolution(register_module("conv", nn::Conv2d(nn::Conv2dOptions(inputs, outputs, 3).bias(false)))),
          m_norm(register_module("norm", nn::BatchNorm2d(outputs)))
    {
        m_convolution->weight.set_data(m_convolution->weight.detach().contiguous(torch::MemoryFormat::ChannelsLast));
    }

    torch::Tensor forward(const torch::Tensor& input) { return m_norm(pooled(input)).relu_().permute({0, 2, 3, 1}); }

    torch::Tensor calibrate(const torch::Tensor& input)
    {
        return startStatistics(m_norm, pooled(input)).relu_().permute({0, 2, 3, 1});
    }

private:
    torch::Tensor pooled(const torch::Tensor& input)
    {
        const auto convolved =
            torch::conv2d(input.permute({0, 3, 1, 2}), m_convolution->weight.to(input.scalar_type()), {}, 1, 1);
        return maxPoolRows(convolved.permute({0, 2, 3, 1}), 2).permute({0, 3, 1, 2});
    }

    nn::Conv2d m_convolution;
    nn::BatchNorm2d m_norm;
};

torch::Tensor applied(const nn::Linear& dense, const torch::Tensor& input)
{
    return torch::linear(input, dense->weight.to(input.scalar_type()), dense->bias.to(input.scalar_type()));
}

torch::Tensor dropped(const nn::Module& owner, const torch::Tensor& values)
{
    return owner.is_training() ? fastDropout(values, dropoutRate) : values;
}

/// What a pretrained encoder's embedding adds to the encoding.
class EmbeddingBlock : public nn::Module {
public:
    explicit EmbeddingBlock(int inputs)
        : m_mean(register_buffer("mean", torch::zeros({inputs}))),
          m_scale(register_buffer("scale", torch::ones({inputs}))),
          m_dense(register_module("dense", nn::Linear(inputs, encodingWidth)))
    {
    }

    torch::Tensor forward(const torch::Tensor& embeddings, torch::ScalarType precision)
    {
        const auto added = applied(m_dense, dropped(*this, (embeddings - m_mean).mul_(m_scale).to(precision)));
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
    nn::Linear m_dense;
};

/// A small CRNN that learns well from few labels. Its head sees the encoding and the LSTM's output, and the peaks of
/// both over the chunk: what else is heard nearby helps to tell one short sound.
class Compact : public Network {
public:
    Compact(const Architecture& architecture, int classCount)
        : m_isUpdated(architecture.isEncoded),
          m_lstm(register_module("rnn0", nn::LSTM(nn::LSTMOptions(encodingWidth, units).bidirectional(true)))),
          m_head(register_module("dense", nn::Linear(2 * headWidth, classCount)))
    {
        int channels = foldedChannels;
        for (const int usual : filters) {
            const int outputs = 8 * static_cast<int>(std::ceil(usual * architecture.width / 8));
            m_cnn.push_back(register_module("cnn" + std::to_string(m_cnn.size()),
                                            std::make_shared<ConvolutionBlock>(channels, outputs)));
            channels = outputs;
        }
        m_dense =
            register_module("cnn_dense", nn::Linear((fittedBands / 2 >> filters.size()) * channels, encodingWidth));
        if (architecture.embeddingValues() > 0)
            m_embedding =
                register_module("cnn_embedding", std::make_shared<EmbeddingBlock>(architecture.embeddingValues()));
    }

    int margin() const override { return marginFrames; }
    int encodingValues() const override { return encodingWidth; }

    torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) override
    {
        const auto spectra = features.narrow(2, 0, fittedValues);
        const auto isSilent = silentFrames(spectra);
        auto planes = planesOf(spectra, isSilent, precision);
        for (const auto& block : m_cnn)
            planes = block->forward(planes);
        auto encoded = applied(m_dense, planes.transpose(1, 2).flatten(2));
        if (m_embedding)
            encoded = encoded + m_embedding->forward(features.slice(2, fittedValues), precision);
        // Silence encodes as zeros, so that encodings can be padded without the convolutions.
        return encoded.relu() * isSilent.logical_not().to(precision);
    }

    Classified classify(const torch::Tensor& encoded) override
    {
        // A quick update copies the old model's scores, which were made without dropout.
        const auto thinned = [this](const torch::Tensor& values) {
            return m_isUpdated ? values : dropped(*this, values);
        };
        const auto sequence = encoded.transpose(0, 1).contiguous();
        const auto input = thinned(sequence);
        const RecurrentPass pass(m_lstm, input, runLstm(m_lstm, input));
        const auto both = torch::cat({sequence, pass.output().to(sequence.scalar_type())}, 2);
        const auto peaks = maxPoolRows(both.unsqueeze(0), both.size(0)).flatten(0, 2);
        const auto halves = m_head->weight.split(headWidth, 1);
        const auto logits = torch::linear(thinned(both).to(torch::kFloat), halves[0]) +
                            torch::linear(thinned(peaks).to(torch::kFloat), halves[1], m_head->bias);
        return {logits.transpose(0, 1), {pass}};
    }

    void calibrateEncoder(const torch::Tensor& features) override
    {
        const auto spectra = features.narrow(2, 0, fittedValues);
        auto planes = planesOf(spectra, silentFrames(spectra), torch::kFloat);
        for (const auto& block : m_cnn)
            planes = block->calibrate(planes);
        if (m_embedding)
            m_embedding->calibrate(
                features.slice(2, fittedValues).index({silentFrames(spectra).squeeze(2).logical_not()}));
    }

    void calibrateClassifier(const torch::Tensor& /*encoded*/, const torch::Tensor& classRates) override
    {
        m_head->weight.slice(1, headWidth).zero_();
        m_head->bias.copy_(classRates.logit());
    }

private:
    static torch::Tensor silentFrames(const torch::Tensor& spectra) { return spectra.amax(2, true).le(-1); }

    bool m_isUpdated;
    std::vector<std::shared_ptr<ConvolutionBlock>> m_cnn;
    nn::Linear m_dense = nullptr;
    std::shared_ptr<EmbeddingBlock> m_embedding;
    nn::LSTM m_lstm;
    nn::Linear m_head;
};

std::shared_ptr<Network> make(const Architecture& architecture, int classCount)
{
    return std::make_shared<Compact>(architecture, classCount);
}

[[maybe_unused]] const bool isRegistered = registerNetwork("compact", make);

} // namespace
} // namespace earmark
