#include "learning/trainer.h"

#include <QTest>

#include <cmath>

using namespace earmark;

namespace {

/// Its one weight counts the steps.
struct CountingLearner : Learner {
    bool holdFeatures(std::int64_t /*values*/, const FeatureReader& /*read*/) override { return false; }
    void step(const Batch& /*batch*/, double rate, std::uint64_t seed) override
    {
        rates.push_back(rate);
        seeds.push_back(seed);
        losses.push_back(rates.size() < 2000 ? 1 : badLoss);
    }
    std::vector<double> takeLosses() override { return std::exchange(losses, {}); }
    Weights weights() const override { return {{"steps", {{1}, {static_cast<float>(rates.size())}}}}; }
    Weights state() const override { return weights(); }
    void restore(const Weights& /*state*/) override {}

    double badLoss = NAN;
    std::vector<double> rates;
    std::vector<std::uint64_t> seeds;
    std::vector<double> losses;
};

struct Trial {
    bool train(int peak, int steps, int stopAt = -1)
    {
        return trainNetwork(learner, {.steps = steps, .validationInterval = 50}, progress,
                            {.batch = [](int) { return Batch(); },
                             .onStep = [this](int step, double) { reported.push_back(step); },
                             .validate = [peak](int step, const Weights&) { return -std::abs(step - peak); },
                             .onProgress = [] {},
                             .wantsStop = [&] { return progress.step == stopAt; }});
    }

    CountingLearner learner;
    TrainingProgress progress;
    std::vector<int> reported;
};

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private slots:
    void stopsEarlyAndKeepsTheBestWeights()
    {
        Trial trial;
        QVERIFY(trial.train(150, 900));
        QCOMPARE(trial.progress.bestStep, 150);
        QCOMPARE(trial.progress.step, 450);
        QCOMPARE(trial.progress.best.at("steps").values.front(), 150.0F);
        const auto& rates = trial.learner.rates;
        QCOMPARE(rates.front(), 0.001);
        QVERIFY(rates[1] < rates[0]);
        QCOMPARE(rates[301] / rates[300], rates[1] / rates[0]);
    }

    void validatesTheLastStep()
    {
        Trial trial;
        trial.train(1000, 7);
        QCOMPARE(trial.progress.bestStep, 7);
    }

    void goesOnAsIfNeverStopped()
    {
        Trial whole;
        whole.train(150, 900);
        Trial parts;
        QVERIFY(!parts.train(150, 900, 173));
        QCOMPARE(parts.reported.back(), 173);
        QVERIFY(parts.train(150, 900));
        QCOMPARE(parts.reported, whole.reported);
        QCOMPARE(parts.learner.rates, whole.learner.rates);
        QCOMPARE(parts.learner.seeds, whole.learner.seeds);
        QCOMPARE(parts.progress.bestStep, 150);
    }

    void aDivergingLossEndsTheRunAndLeavesTheBest()
    {
        for (const double loss : {double{NAN}, double{INFINITY}, 1e5}) {
            Trial trial;
            trial.learner.badLoss = loss;
            QVERIFY_THROWS_EXCEPTION(TrainingDiverged, trial.train(5000, 5000));
            QCOMPARE(trial.progress.bestStep, 1950);
        }
    }
};

QTEST_GUILESS_MAIN(TrainerTest)
#include "trainer_test.moc"
