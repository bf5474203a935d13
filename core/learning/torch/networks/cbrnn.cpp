#include "learning/torch/first_weights.h"
#include "learning/torch/lstm_layer.h"
#include "learning/torch/network.h"
#include "learning/torch/normalisation.h"
#include "learning/torch/pooled_convolution.h"

namespace earmark {
namespace {

namespace nn = torch::nn;

constexpr int filters = 256;
constexpr std::array pools = {5, 4, 2};
constexpr double dropoutRate = 0.3;
constexpr int recurrentLayers = 3;
constexpr int units = lstmUnits;

// A sigmoid that starts near 0.5 hardly moves with its input, and the dropout after it then drowns the signal.
// So its input starts wide, and low enough that most outputs, and with them the dropout's noise, are small.
constexpr double firstActivationMean = -3;
constexpr double firstActivationDeviation = 2;

/// Takes and gives [batch, bands, frames, channels].
class ConvolutionBlock : public nn::Module {
public:
    ConvolutionBlock(int inputs, int pool)
        : m_pool(pool),
          m_convolution(register_module(
              "conv", drawn(std::make_shared<Convolution>(torch::IntArrayRef{filters, inputs, 3, 3}, true)))),
          m_norm(register_module("norm", nn::BatchNorm2d(filters)))
    {
    }

    torch::Tensor forward(const torch::Tensor& input, torch::ScalarType precision)
    {
        // The sigmoid only rises, so pooling first gives the same values for a fraction of the work.
        return normalisedSigmoid(pooledConvolution(input, *m_convolution, m_pool, precision), m_convolution->bias(),
                                 is_training() ? dropoutRate : 0, m_norm);
    }

    torch::Tensor calibrate(const torch::Tensor& input)
    {
        const auto [deviation, mean] =
            torch::std_mean(pooledConvolution(input, *m_convolution, m_pool, torch::kFloat), {0, 1, 2});
        const auto gain = firstActivationDeviation / deviation.clamp_min(0.01);
        m_convolution->weight().mul_(gain.view({-1, 1, 1, 1}));
        m_convolution->bias().copy_(firstActivationMean - mean * gain);
        return startStatistics(m_norm, [&] { return forward(input, torch::kFloat); });
    }

private:
    int m_pool;
    std::shared_ptr<Convolution> m_convolution;
    nn::BatchNorm2d m_norm;
};

class RecurrentBlock : public nn::Module {
public:
    RecurrentBlock(int inputs, int directions)
        : m_lstm(register_module("lstm", nn::LSTM(nn::LSTMOptions(inputs, units).bidirectional(directions == 2)))),
          m_norm(register_module("norm", nn::LayerNorm(nn::LayerNormOptions({directions * units}))))
    {
    }

    /// Takes and gives [frames, chunks, width].
    torch::Tensor forward(const torch::Tensor& input, std::vector<RecurrentPass>& passes)
    {
        return m_norm(passes.emplace_back(m_lstm, input, m_runLstm(m_lstm, input)).output()).to(input.scalar_type());
    }

private:
    nn::LSTM m_lstm;
    LstmRunner m_runLstm;
    nn::LayerNorm m_norm;
};

/// Jung, Park and Lee (ICASSP 2019), at full size. With one direction it is their baseline, the CRNN.
class Cbrnn : public Network {
public:
    Cbrnn(int classCount, int directions)
        : m_dense(register_module("dense", nn::Linear(directions * units, classCount)))
    {
        for (std::size_t index = 0; index < pools.size(); ++index) {
            m_cnn.push_back(
                register_module("cnn" + std::to_string(index),
                                std::make_shared<ConvolutionBlock>(index == 0 ? 1 : filters, pools.at(index))));
        }
        for (int index = 0; index < recurrentLayers; ++index) {
            m_rnn.push_back(register_module(
                "rnn" + std::to_string(index),
                std::make_shared<RecurrentBlock>(index == 0 ? filters : directions * units, directions)));
        }
    }

    int margin() const override { return pools.size(); }
    int encodingValues() const override { return filters; }

    torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) override
    {
        auto planes = asPlane(features);
        for (const auto& block : m_cnn)
            planes = block->forward(planes, precision);
        return planes.squeeze(1);
    }

    Classified classify(const torch::Tensor& encoded) override
    {
        std::vector<RecurrentPass> passes;
        auto sequence = encoded.transpose(0, 1).contiguous();
        for (const auto& block : m_rnn)
            sequence = block->forward(sequence, passes);
        return {m_dense(sequence.to(torch::kFloat)).transpose(0, 1), std::move(passes)};
    }

    void calibrateEncoder(const torch::Tensor& features) override
    {
        auto planes = asPlane(features);
        for (const auto& block : m_cnn)
            planes = block->calibrate(planes);
    }

    void calibrateClassifier(const torch::Tensor& /*encoded*/, const torch::Tensor& classRates) override
    {
        m_dense->bias.copy_(classRates.logit());
    }

private:
    static torch::Tensor asPlane(const torch::Tensor& features) { return features.transpose(1, 2).unsqueeze(3); }

    std::vector<std::shared_ptr<ConvolutionBlock>> m_cnn;
    std::vector<std::shared_ptr<RecurrentBlock>> m_rnn;
    nn::Linear m_dense;
};

template <int Directions>
std::shared_ptr<Network> make(const Architecture& /*architecture*/, int classCount)
{
    return std::make_shared<Cbrnn>(classCount, Directions);
}

[[maybe_unused]] const bool isRegistered = registerNetwork("cbrnn", make<2>) && registerNetwork("crnn", make<1>);

} // namespace
} // namespace earmark
