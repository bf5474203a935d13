#include "learning/batch_sampler.h"
#include "learning/trainer.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace earmark;

namespace {

constexpr Architecture tiny{"tiny", 1, 1, 1, 1, 10};

/// Each frame's feature is its own number.
Clip numberedClip(std::int64_t frames)
{
    Clip clip{{frames, 1}, {frames, 1, Target::Unknown}};
    std::iota(clip.features.values.begin(), clip.features.values.end(), 0.0F);
    return clip;
}

/// Its one weight counts the steps.
struct CountingEngine : Engine {
    struct CountingLearner : Learner {
        explicit CountingLearner(std::vector<double>& log) : rates(log) {}
        double step(const Clip& /*batch*/, double rate) override
        {
            rates.push_back(rate);
            return rates.size() < 2000 ? 1 : NAN;
        }
        Weights weights() const override { return {{"steps", {{1}, {static_cast<float>(rates.size())}}}}; }
        std::vector<double>& rates;
    };

    std::string describeDevice(const ComputeSettings&) const override { return {}; }
    std::unique_ptr<Learner> makeLearner(const Architecture&, const Clip&, std::uint64_t,
                                         const ComputeSettings&) const override
    {
        return std::make_unique<CountingLearner>(rates);
    }
    std::unique_ptr<Scorer> makeScorer(const Architecture&, int, const Weights&, const ComputeSettings&) const override
    {
        return {};
    }

    mutable std::vector<double> rates;
};

TrainingOutcome trainWithPeakAt(const CountingEngine& engine, int peak, int steps)
{
    Clip clip = numberedClip(30);
    clip.targets.at(3, 0) = Target::Present;
    return trainNetwork(engine, tiny, {clip}, {.steps = steps, .validationInterval = 50}, {},
                        {[](int, double) {}, [peak](int step, const Weights&) { return -std::abs(step - peak); }});
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private slots:
    void stopsEarlyAndKeepsTheBestWeights()
    {
        const CountingEngine engine;
        const TrainingOutcome outcome = trainWithPeakAt(engine, 150, 900);
        QCOMPARE(outcome.bestStep, 150);
        QCOMPARE(outcome.stepsRun, 450);
        QCOMPARE(outcome.weights.at("steps").values.front(), 150.0F);
        QCOMPARE(engine.rates.front(), 0.001);
        QVERIFY(engine.rates[1] < engine.rates[0]);
        QCOMPARE(engine.rates[301] / engine.rates[300], engine.rates[1] / engine.rates[0]);
    }

    void validatesTheLastStep() { QCOMPARE(trainWithPeakAt({}, 1000, 7).bestStep, 7); }

    void aDivergingLossEndsTheRun() { QVERIFY_THROWS_EXCEPTION(TrainingDiverged, trainWithPeakAt({}, 5000, 5000)); }

    void everyChunkHoldsAKnownTargetInItsPlace()
    {
        std::vector clips = {numberedClip(1000), numberedClip(4)};
        clips[0].targets.at(500, 0) = Target::Present;
        clips[0].targets.at(998, 0) = Target::Absent;
        clips[1].targets.at(1, 0) = Target::Absent;
        const int chunks = 300;
        const Clip batch = BatchSampler(clips, tiny.chunkFrames, 1).next(chunks);

        std::map<std::pair<float, Target>, int> seen;
        for (std::int64_t frame = 0; frame < batch.targets.frames(); ++frame) {
            if (batch.targets.at(frame, 0) != Target::Unknown)
                ++seen[{batch.features.at(frame, 0), batch.targets.at(frame, 0)}];
        }
        const QList counts = {seen[{500, Target::Present}], seen[{998, Target::Absent}], seen[{1, Target::Absent}]};
        QCOMPARE(counts[0] + counts[1] + counts[2], chunks);
        QVERIFY(*std::ranges::min_element(counts) > chunks / 10);
        QVERIFY(batch.features.values != BatchSampler(clips, tiny.chunkFrames, 2).next(chunks).features.values);
    }
};

QTEST_GUILESS_MAIN(TrainerTest)
#include "trainer_test.moc"
