// Qt's `slots` would break LibTorch's headers.
#define QT_NO_KEYWORDS

#include "learning/plain_networks.h"
#include "learning/torch/dropout.h"
#include "learning/torch/gated_unit.h"
#include "learning/torch/loss.h"
#include "learning/torch/max_pool.h"
#include "learning/torch/pooled_convolution.h"
#include "learning/toy_batch.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr ComputeSettings plainFloat{DeviceChoice::Cpu, true};

double largestGap(const at::Tensor& first, const at::Tensor& second)
{
    return (first.to(at::kFloat) - second).abs().max().item<double>();
}

/// The largest gap between two ways to one result, and between the gradients that they give the inputs.
double gapWithGradients(const at::Tensor& actual, const at::Tensor& expected, const std::vector<at::Tensor>& inputs)
{
    const auto direction = at::randn(expected.sizes());
    const auto withGradients = [&](const at::Tensor& output) {
        (output.to(at::kFloat) * direction).sum().backward();
        std::vector parts{output.detach().to(at::kFloat).flatten()};
        for (const auto& input : inputs)
            parts.push_back(std::exchange(input.mutable_grad(), {}).flatten());
        return at::cat(parts);
    };
    return largestGap(withGradients(actual), withGradients(expected));
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { at::manual_seed(1); }

    void hasThePapersSize_data()
    {
        QTest::addColumn<Architecture>("architecture");
        QTest::addColumn<int>("count");
        QTest::newRow("cbrnn") << *findArchitecture("cbrnn") << 1'955'458;
        QTest::newRow("crnn") << *findArchitecture("crnn") << 1'489'858;
        QTest::newRow("resglu-se") << *findArchitecture("resglu-se") << 10'830'978;
        QTest::newRow("resglu-se at 44.1 kHz") << *findArchitecture("resglu-se", 44100) << 10'830'978;
        QTest::newRow("glu") << *findArchitecture("glu") << 4'538'754;
    }

    void hasThePapersSize()
    {
        QFETCH(Architecture, architecture);
        architecture.chunkFrames = 4;
        const Batch batch = toyBatch(architecture, 2, Known::Frames);
        const Weights weights = earmarkEngine()->makeLearner({architecture, 1, plainFloat}, batch)->weights();
        int learnt = 0;
        for (const auto& [name, array] : weights)
            learnt += name.find(".running_") == std::string::npos ? std::ssize(array.values) : 0;
        QTEST(learnt, "count");

        const auto scorer = earmarkEngine()->makeScorer(architecture, toyClasses, weights, plainFloat);
        const auto scores = scorer->score(batch.features, false, false, 2);
        QCOMPARE(scores.frames(), 3 * architecture.chunkFrames);
        QCOMPARE(scores.width, toyClasses);
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, earmarkEngine()->makeScorer(architecture, 3, weights, plainFloat));
    }

    void fastPathsAgreeWithThePlainNetwork_data()
    {
        QTest::addColumn<Architecture>("architecture");
        QTest::newRow("cbrnn") << *findArchitecture("cbrnn");
        QTest::newRow("crnn") << *findArchitecture("crnn");
        QTest::newRow("compact") << *findArchitecture("compact");
        QTest::newRow("resglu-se") << *findArchitecture("resglu-se", 0, 0.125);
        QTest::newRow("resglu-se at 44.1 kHz") << *findArchitecture("resglu-se", 44100, 0.0625);
        QTest::newRow("glu") << *findArchitecture("glu", 0, 0.0625);
    }

    void fastPathsAgreeWithThePlainNetwork()
    {
        QFETCH(Architecture, architecture);
        architecture.chunkFrames = 12;
        const Batch batch = toyBatch(architecture, 4, Known::Frames);
        const auto learner = earmarkEngine()->makeLearner({architecture, 1, {DeviceChoice::Cpu}}, batch);
        train(*learner, batch, architecture.name == "compact" ? 30 : 8);

        architecture.chunkFrames *= 4;
        const auto expected = PlainNetwork(architecture, learner->weights()).score(batch.features);
        QVERIFY(expected.select(1, 0).max().item<double>() - expected.select(1, 0).min().item<double>() > 0.4);
        for (const bool fullPrecision : {true, false}) {
            const auto scores =
                earmarkEngine()
                    ->makeScorer(architecture, toyClasses, learner->weights(), {DeviceChoice::Cpu, fullPrecision})
                    ->score(batch.features, false, false, 1);
            VERIFY_NEAR(largestGap(viewOf(scores, 1), expected), 0, fullPrecision ? 1e-4 : 0.03);
        }
    }

    void theLossSkipsPaddingAndUnknowns()
    {
        using enum Target;
        Batch batch{{6, 1}, {6, 1}, {2, 1}, {2, 3}};
        batch.targets.values = {Present, Unknown, Present, Absent, Unknown, Unknown};
        batch.tags.values = {Present, Absent};
        const auto logits = at::tensor({0.8F, 0.4F, 0.01F, 0.1F, 0.2F, 0.6F}).logit().view({2, 3, 1});
        VERIFY_NEAR(lossOf(logits, viewOf(batch)).item<double>(), -std::log(0.8 * 0.9 * 0.6 * 0.7) / 2, 1e-6);

        batch.targets = {6, 1, Unknown};
        batch.tags.values = {Present, Unknown};
        const auto hopeless = at::full({2, 3, 1}, -500.0).requires_grad_();
        const auto loss = lossOf(hopeless, viewOf(batch));
        loss.backward();
        VERIFY_NEAR(loss.item<double>(), 500, 1e-3);
        VERIFY_NEAR(largestGap(hopeless.grad().flatten(), at::tensor({-0.5, -0.5, 0.0, 0.0, 0.0, 0.0})), 0, 1e-4);
    }

    void kernelsHaveThePlainGradients()
    {
        const auto plane = at::randn({3, 1, 10, 17});
        const auto weight = at::randn({37, 1, 3, 3}).requires_grad_();
        const auto bias = at::randn({37}).requires_grad_();
        // Unlike values, which bfloat16 holds exactly, leave no doubt about a maximum.
        const auto rows = ((at::randperm(252) - 126) / 8).view({1, 7, 2, 18}).requires_grad_();
        for (const auto precision : {at::kFloat, at::kBFloat16}) {
            const double tolerance = precision == at::kFloat ? 1e-4 : 0.15;
            VERIFY_NEAR(gapWithGradients(pooledConvolution(plane, weight, bias, 5, precision),
                                         at::max_pool2d(at::conv2d(plane, weight, bias, 1, 1), {5, 1}), {weight, bias}),
                        0, tolerance);
            const auto pooled = at::max_pool2d(rows.transpose(1, 3), {1, 3}, {1, 3}, 0, 1, true).transpose(1, 3);
            VERIFY_NEAR(gapWithGradients(maxPoolRows(rows.to(precision), 3), pooled, {rows}), 0, tolerance);
            VERIFY_NEAR(gapWithGradients(gatedUnit(rows.to(precision), 0), at::glu(rows), {rows}), 0, tolerance);

            at::manual_seed(2);
            const auto dropped = fastDropout(at::glu(rows), 0.2);
            at::manual_seed(2);
            VERIFY_NEAR(gapWithGradients(gatedUnit(rows.to(precision), 0.2), dropped, {rows}), 0, tolerance);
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
