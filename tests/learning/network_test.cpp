// Qt's `slots` would break LibTorch's headers.
#define QT_NO_KEYWORDS

#include "learning/plain_networks.h"
#include "learning/torch/held_features.h"
#include "learning/torch/loss.h"
#include "learning/toy_batch.h"
#include "learning/toy_montages.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr ComputeSettings plainFloat{DeviceChoice::Cpu, true};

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
            learnt += name.contains(".running_") ? 0 : std::ssize(array.values);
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
        QTest::newRow("ensemble") << *findArchitecture("ensemble", 0, 0.5);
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
        train(*learner, batch, architecture.frontEnd == FrontEndKind::FittedMel ? 30 : 8);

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

    void aDeviceRendersMontagesAsTheProcessorDoes()
    {
        Architecture withEmbedding = *findArchitecture("compact");
        withEmbedding.frameValues += 7;
        for (Architecture architecture :
             {*findArchitecture("cbrnn"), *findArchitecture("compact"), withEmbedding, *findArchitecture("glu")}) {
            architecture.chunkFrames = 21;
            const ToyMontages toy(architecture, 12);
            const Batch expected = rendered(toy.batch, architecture, toy.reader());
            const HeldFeatures held(architecture, std::ssize(toy.stored), toy.reader(), at::kCPU);
            VERIFY_NEAR(largestGap(held.render(tableOfMontages(toy.batch)), viewOf(expected.features, 12)), 0, 1e-5);
            QVERIFY(expected.features.values != toy.stored);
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
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"
