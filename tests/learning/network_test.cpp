// Qt's `slots` would break LibTorch's headers.
#define QT_NO_KEYWORDS

#include "learning/engine.h"
#include "learning/torch/dropout.h"
#include "learning/torch/pooled_convolution.h"
#include "support/test_support.h"

#include <ATen/ATen.h>

using namespace earmark;

namespace {

const Architecture cbrnn = *findArchitecture("cbrnn");
constexpr ComputeSettings plainFloat{DeviceChoice::Cpu, true};

/// Class 0 is present where the features are raised, and class 1 is unknown throughout.
Clip sampleBatch(int chunks)
{
    at::manual_seed(1);
    Clip clip{{chunks * cbrnn.chunkFrames, cbrnn.frameValues}, {chunks * cbrnn.chunkFrames, 2, Target::Unknown}};
    const auto features = at::from_blob(clip.features.values.data(), {clip.features.frames(), cbrnn.frameValues});
    features.uniform_(-0.4, -0.2);
    for (std::int64_t frame = 0; frame < clip.features.frames(); ++frame) {
        const bool isPresent = frame / 25 % 3 == 0;
        clip.targets.at(frame, 0) = isPresent ? Target::Present : Target::Absent;
        features[frame].slice(0, 10, 20).add_(isPresent ? 0.5 : 0);
    }
    return clip;
}

/// The paper's layers in the paper's order, from LibTorch's plain functions.
at::Tensor plainCbrnn(Weights weights, FrameMatrix<float> features)
{
    const auto get = [&](const std::string& name) {
        return at::from_blob(weights.at(name).values.data(), weights.at(name).shape);
    };
    auto x = at::from_blob(features.values.data(), {1, 1, features.frames(), features.width}).transpose(2, 3);
    int index = 0;
    for (const int pool : {5, 4, 2}) {
        const auto block = "cnn" + std::to_string(index++);
        x = at::max_pool2d(at::conv2d(x, get(block + ".conv.weight"), get(block + ".conv.bias"), 1, 1).sigmoid(),
                           {pool, 1});
        x = at::batch_norm(x, get(block + ".norm.weight"), get(block + ".norm.bias"), get(block + ".norm.running_mean"),
                           get(block + ".norm.running_var"), false, 0, 1e-5, false);
    }
    x = x.squeeze(2).transpose(1, 2);
    for (const std::string block : {"rnn0", "rnn1", "rnn2"}) {
        std::vector<at::Tensor> lstm;
        for (const char* direction : {"_l0", "_l0_reverse"}) {
            for (const char* part : {".lstm.weight_ih", ".lstm.weight_hh", ".lstm.bias_ih", ".lstm.bias_hh"})
                lstm.push_back(get(block + part + direction));
        }
        const auto state = at::zeros({2, 1, 100});
        x = std::get<0>(at::lstm(x, {state, state}, lstm, true, 1, 0, false, true, true));
        x = at::layer_norm(x, {200}, get(block + ".norm.weight"), get(block + ".norm.bias"));
    }
    return at::linear(x, get("dense.weight"), get("dense.bias")).sigmoid()[0];
}

double largestGap(const at::Tensor& first, const at::Tensor& second)
{
    return (first.to(at::kFloat) - second).abs().max().item<double>();
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

    Weights m_first;
    Weights m_trained;
    std::vector<double> m_losses;

private Q_SLOTS:
    void initTestCase()
    {
        const Clip batch = sampleBatch(2);
        const auto learner = earmarkEngine()->makeLearner(cbrnn, batch, 1, plainFloat);
        m_first = learner->weights();
        for (int step = 0; step < 12; ++step)
            m_losses.push_back(learner->step(batch, 1e-3));
        m_trained = learner->weights();
    }

    void hasThePapersSize()
    {
        double count = 0;
        for (const auto& [name, array] : m_first)
            count += static_cast<double>(array.values.size());
        VERIFY_NEAR(count, 1.96e6, 0.01e6);
    }

    void learnsOnlyFromKnownTargets()
    {
        QVERIFY(m_losses.back() < m_losses.front() / 4);
        QVERIFY(m_trained.at("dense.bias").values[0] != m_first.at("dense.bias").values[0]);
        QCOMPARE(m_trained.at("dense.bias").values[1], m_first.at("dense.bias").values[1]);
        const auto headOfUnknown = [](const Weights& weights) {
            return std::span(weights.at("dense.weight").values).last(200);
        };
        QVERIFY(std::ranges::equal(headOfUnknown(m_trained), headOfUnknown(m_first)));
    }

    void fastPathsAgreeWithThePlainNetwork()
    {
        const auto features = sampleBatch(1).features;
        const auto expected = plainCbrnn(m_trained, features);
        QVERIFY(expected.select(1, 0).max().item<double>() - expected.select(1, 0).min().item<double>() > 0.5);
        for (const bool fullPrecision : {true, false}) {
            auto scores = earmarkEngine()
                              ->makeScorer(cbrnn, 2, m_trained, {DeviceChoice::Cpu, fullPrecision})
                              ->score(features, false, false, 150);
            VERIFY_NEAR(largestGap(at::from_blob(scores.values.data(), expected.sizes()), expected), 0,
                        fullPrecision ? 1e-4 : 0.03);
        }
    }

    void refusesWeightsOfAnotherShape()
    {
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, earmarkEngine()->makeScorer(cbrnn, 3, m_trained, plainFloat));
    }

    void firstLayerHasThePlainGradients()
    {
        const auto input = at::randn({3, 1, 10, 17});
        const auto direction = at::randn({3, 37, 2, 17});
        const auto weight = at::randn({37, 1, 3, 3}).requires_grad_();
        const auto bias = at::randn({37}).requires_grad_();
        const auto withGradients = [&](const at::Tensor& output) {
            (output.to(at::kFloat) * direction).sum().backward();
            return std::array{output.detach(), std::exchange(weight.mutable_grad(), {}),
                              std::exchange(bias.mutable_grad(), {})};
        };
        const auto expected = withGradients(at::max_pool2d(at::conv2d(input, weight, bias, 1, 1), {5, 1}));
        for (const auto precision : {at::kFloat, at::kBFloat16}) {
            const auto actual = withGradients(pooledConvolution(input, weight, bias, 5, precision));
            for (std::size_t part = 0; part < expected.size(); ++part)
                VERIFY_NEAR(largestGap(actual.at(part), expected.at(part)), 0, precision == at::kFloat ? 1e-4 : 0.15);
        }
    }

    void dropoutDropsIndependentlyAndKeepsTheMean()
    {
        for (const auto precision : {at::kFloat, at::kBFloat16}) {
            const auto ones = at::ones({200'000}, precision);
            const auto first = fastDropout(ones, 0.3).to(at::kFloat);
            const auto second = fastDropout(ones, 0.3).to(at::kFloat);
            const auto share = [](const at::Tensor& values) {
                return values.eq(0).to(at::kFloat).mean().item<double>();
            };
            VERIFY_NEAR(first.mean().item<double>(), 1, 0.01);
            VERIFY_NEAR(share(first), 0.3, 0.005);
            VERIFY_NEAR(share(first + second), 0.09, 0.005);
            VERIFY_NEAR(share(first + first.roll(1)), 0.09, 0.005);
        }
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"
