// Qt's `slots` would break LibTorch's headers.
#define QT_NO_KEYWORDS

#include "learning/plain_networks.h"
#include "learning/torch/dropout.h"
#include "learning/torch/first_weights.h"
#include "learning/torch/gated_unit.h"
#include "learning/torch/lstm_layer.h"
#include "learning/torch/max_pool.h"
#include "learning/torch/muon.h"
#include "learning/torch/normalisation.h"
#include "learning/torch/placement.h"
#include "learning/torch/pooled_convolution.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

/// The largest relative gap between two ways to one result, or between the gradients that they give an input.
double gapWithGradients(const at::Tensor& actual, const at::Tensor& expected, const std::vector<at::Tensor>& inputs)
{
    const auto direction = at::randn(expected.sizes());
    const auto withGradients = [&](const at::Tensor& output) {
        (output.to(at::kFloat) * direction).sum().backward();
        std::vector parts{output.detach()};
        for (const auto& input : inputs)
            parts.push_back(std::exchange(input.mutable_grad(), {}));
        return parts;
    };
    const auto own = withGradients(actual);
    const auto plain = withGradients(expected);
    std::vector<at::Tensor> gaps(own.size());
    std::ranges::transform(own, plain, gaps.begin(), [](const at::Tensor& first, const at::Tensor& second) {
        return (first - second).abs().max() / second.abs().max();
    });
    return at::stack(gaps).max().item<double>();
}

/// Takes and gives [batch, rows, columns, channels].
template <typename Layer>
at::Tensor onChannels(const at::Tensor& planes, const Layer& layer)
{
    return layer(planes.permute({0, 3, 1, 2})).permute({0, 2, 3, 1});
}

} // namespace

/// Holds each fast path, with its gradients, to LibTorch's plain functions in float.
class KernelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isFloat");
        QTest::newRow("float32") << true;
        QTest::newRow("default precision") << false;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, isFloat);
        m_precision = choosePlacement({DeviceChoice::Cpu, isFloat}).precision;
        m_tolerance = m_precision == at::kFloat ? 2e-5 : 0.02;
        at::manual_seed(1);
    }

    void firstLayer()
    {
        const auto plane = at::randn({3, 10, 17, 1});
        const auto layer = drawn(std::make_shared<Convolution>(at::IntArrayRef{37, 1, 3, 3}, false));
        const auto expected = onChannels(plane, [&](const at::Tensor& x) {
            return at::max_pool2d(at::conv2d(x, layer->weight(), {}, 1, 1), {5, 1});
        });
        VERIFY_NEAR(gapWithGradients(pooledConvolution(plane, *layer, 5, m_precision), expected, {layer->weight()}), 0,
                    m_tolerance);
    }

    void convolutionsOfAnySize()
    {
        // Sizes that fill no tile, block or panel, and more tiles than the weights' gradient takes at once
        for (const auto [kernelRows, kernelColumns, rows, columns] :
             {std::array{3, 3, 8, 13}, {3, 3, 1, 1}, {3, 3, 3, 1100}, {3, 1, 7, 30}, {5, 1, 9, 30}, {5, 1, 2, 1}}) {
            const auto layer =
                drawn(std::make_shared<Convolution>(at::IntArrayRef{72, 66, kernelRows, kernelColumns}, true));
            const auto planes = at::randn({2, rows, columns, 66}).requires_grad_();
            const auto expected = onChannels(
                planes, [&](const at::Tensor& x) { return at::conv2d(x, layer->weight(), layer->bias(), 1, "same"); });
            VERIFY_NEAR(gapWithGradients(layer->forward(planes.to(m_precision)), expected,
                                         {planes, layer->weight(), layer->bias()}),
                        0, m_tolerance);
        }
    }

    void lstmsOnAnyThreads()
    {
        for (const auto [directions, frames, chunks, threads] : {std::array{2, 9, 3, 1}, {1, 9, 9, 2}, {2, 2, 13, 6}}) {
            useThreads(threads);
            torch::nn::LSTM lstm(torch::nn::LSTMOptions(20, lstmUnits).bidirectional(directions == 2));
            const auto input = (3 * at::randn({frames, chunks, 20})).requires_grad_();
            const auto expected = std::get<0>(lstm(input));
            auto inputs = lstm->parameters();
            inputs.push_back(input);
            const LstmRunner run;
            VERIFY_NEAR(gapWithGradients(run(lstm, input.to(m_precision)), expected, inputs), 0, m_tolerance);
            const c10::InferenceMode scoring;
            VERIFY_NEAR(largestGap(run(lstm, input.to(m_precision)), expected), 0, m_tolerance);
        }
        useThreads(1);
    }

    void batchNormWithItsNeighbours()
    {
        const auto planes = at::randn({3, 5, 70, 40}).to(m_precision).to(at::kFloat).requires_grad_();
        const auto bias = at::randn(40).requires_grad_();
        for (const bool isTraining : {true, false}) {
            torch::nn::BatchNorm2d own(40);
            own->weight.data().uniform_(-2, 2);
            own->bias.data().normal_();
            own->train(isTraining);
            const auto mean = at::zeros(40);
            const auto variance = at::ones(40);
            const auto plainNorm = [&](const at::Tensor& x) {
                return at::batch_norm(x, own->weight, own->bias, mean, variance, isTraining, 0.1, 1e-5, false);
            };
            VERIFY_NEAR(gapWithGradients(rectifiedNorm(planes.to(m_precision), own),
                                         onChannels(planes, plainNorm).relu(), {planes, own->weight, own->bias}),
                        0, m_tolerance);
            at::manual_seed(2);
            const auto expected = onChannels(fastDropout((planes + bias).sigmoid(), 0.3), plainNorm);
            at::manual_seed(2);
            VERIFY_NEAR(gapWithGradients(normalisedSigmoid(planes.to(m_precision), bias, 0.3, own), expected,
                                         {planes, bias, own->weight, own->bias}),
                        0, m_tolerance);
            VERIFY_NEAR(largestGap(at::cat({own->running_mean, own->running_var}), at::cat({mean, variance})), 0, 1e-5);
        }
    }

    void poolsAndGates()
    {
        // Unlike values, which bfloat16 holds exactly, leave no doubt about a maximum.
        const auto rows = ((at::randperm(252) - 126) / 8).view({1, 7, 2, 18}).requires_grad_();
        const auto pooled = at::max_pool2d(rows.transpose(1, 3), {1, 3}, {1, 3}, 0, 1, true).transpose(1, 3);
        VERIFY_NEAR(gapWithGradients(maxPoolRows(rows.to(m_precision), 3), pooled, {rows}), 0, m_tolerance);
        VERIFY_NEAR(gapWithGradients(gatedUnit(rows.to(m_precision), 0), at::glu(rows), {rows}), 0, m_tolerance);

        at::manual_seed(2);
        const auto dropped = fastDropout(at::glu(rows), 0.2);
        at::manual_seed(2);
        VERIFY_NEAR(gapWithGradients(gatedUnit(rows.to(m_precision), 0.2), dropped, {rows}), 0, m_tolerance);
    }

    void muonMovesWeakDirectionsAsFarAsStrongOnes()
    {
        const auto weight = at::zeros({6, 3});
        weight.mutable_grad() = at::eye(6, 3) * at::tensor({100.0F, -10.0F, 1.0F});
        MuonMatrix{weight, at::zeros_like(weight), m_precision}.step(at::ones({}), 0);
        const auto moves = weight.diagonal() * at::tensor({-1.0F, 1.0F, -1.0F});
        QVERIFY(moves.min().item<double>() > 0.5 * moves.max().item<double>());
        VERIFY_NEAR(moves.sum().item<double>(), weight.abs().sum().item<double>(), 1e-6);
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

private:
    at::ScalarType m_precision = at::kFloat;
    double m_tolerance = 0;
};

QTEST_GUILESS_MAIN(KernelTest)
#include "kernel_test.moc"
