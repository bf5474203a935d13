#include "learning/toy_batch.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr ComputeSettings cpu{DeviceChoice::Cpu};

/// With short chunks, and narrow if it can be.
Architecture small(std::string_view name)
{
    Architecture architecture = findArchitecture(name, 0, narrowestWidth).value_or(*findArchitecture(name));
    architecture.chunkFrames = 12;
    return architecture;
}

Weights encoderOf(Weights weights)
{
    std::erase_if(weights, [](const auto& item) { return !item.first.starts_with("cnn"); });
    return weights;
}

void addBothFamilies()
{
    QTest::addColumn<Architecture>("architecture");
    QTest::newRow("cbrnn") << small("cbrnn");
    QTest::newRow("resglu-se") << small("resglu-se");
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

    const Engine& m_engine = *earmarkEngine();

private Q_SLOTS:
    void theAverageOfTheWeightsLagsAndIsRestored()
    {
        const Batch batch = toyBatch(small("compact"), 2, Known::Frames);
        const auto make = [&](int averagedSteps) {
            return m_engine.makeLearner(
                {.architecture = small("compact"), .compute = cpu, .averagedSteps = averagedSteps}, batch);
        };
        const auto bias = [](const Learner& learner) { return learner.weights().at("dense.bias").values.front(); };
        const auto plain = make(0);
        const auto averaged = make(2);
        train(*plain, batch, 10);
        train(*averaged, batch, 10);
        const auto resumed = make(2);
        resumed->restore(averaged->state());

        const float before = bias(*averaged);
        for (Learner* learner : {plain.get(), averaged.get(), resumed.get()})
            train(*learner, batch, 1, 10);
        QVERIFY(bias(*plain) != before);
        VERIFY_NEAR(bias(*averaged), (before + bias(*plain)) / 2, 1e-6);
        QVERIFY(resumed->weights() == averaged->weights());
    }

    void overfits_data()
    {
        QTest::addColumn<Architecture>("architecture");
        QTest::addColumn<Known>("known");
        for (const char* name : {"cbrnn", "compact", "resglu-se"}) {
            QTest::addRow("%s from frames", name) << small(name) << Known::Frames;
            QTest::addRow("%s from tags", name) << small(name) << Known::Tags;
        }
        QTest::newRow("glu from tags") << small("glu") << Known::Tags;
    }

    void overfits()
    {
        QFETCH(Architecture, architecture);
        QFETCH(Known, known);
        const Batch batch = toyBatch(architecture, 4, known, 2);
        const auto learner = m_engine.makeLearner({architecture, 1, cpu}, batch);
        const auto losses = train(*learner, batch, 30);
        QCOMPARE(losses.size(), 30);
        VERIFY_NEAR(losses.back(), 0, losses.front() / 5);
        QVERIFY(learner->takeLosses().empty());

        const auto scorer = m_engine.makeScorer(architecture, toyClasses, learner->weights(), cpu);
        const int frames = batch.lengths.front();
        int wrong = 0;
        for (int item = 0; item < 4; ++item) {
            FrameMatrix<float> features(0, architecture.frameValues);
            features.append(batch.features.rows(item * frames, frames));
            const auto scores = scorer->score(features, false, false, architecture.chunkFrames);
            for (int soundClass = 0; soundClass < toyClasses; ++soundClass) {
                double mean = 0;
                for (int frame = 0; frame < frames; ++frame) {
                    mean += scores.at(frame, soundClass) / frames;
                    wrong += (scores.at(frame, soundClass) > 0.5) != toyHas(item, frame, frames, soundClass);
                }
                QCOMPARE(mean > 0.5, (item >> soundClass) % 2 == 0);
            }
        }
        if (known == Known::Frames)
            VERIFY_NEAR(wrong, 0, 4);
    }

    void learnsOnlyFromWhatIsKnown()
    {
        Batch batch = toyBatch(small("cbrnn"), 2, Known::Frames);
        for (std::int64_t frame = 0; frame < batch.targets.frames(); ++frame)
            batch.targets.at(frame, 1) = Target::Unknown;
        const auto learner = m_engine.makeLearner({small("cbrnn"), 1, cpu}, batch);
        const Weights first = learner->weights();
        train(*learner, batch, 2);
        const Weights last = learner->weights();
        QVERIFY(last.at("dense.bias").values[0] != first.at("dense.bias").values[0]);
        QCOMPARE(last.at("dense.bias").values[1], first.at("dense.bias").values[1]);
        QVERIFY(std::ranges::equal(std::span(last.at("dense.weight").values).last(200),
                                   std::span(first.at("dense.weight").values).last(200)));
    }

    void startsFromTheRatesOfTagsWithoutFrames()
    {
        Batch batch = toyBatch(small("cbrnn"), 8, Known::Tags);
        for (int item = 0; item < 8; ++item)
            batch.tags.at(item, 1) = Target::Absent;
        const auto bias = m_engine.makeLearner({small("cbrnn"), 1, cpu}, batch)->weights().at("dense.bias").values;
        VERIFY_NEAR(1 / (1 + std::exp(-bias[0])), 0.5, 0.1);
        VERIFY_NEAR(1 / (1 + std::exp(-bias[1])), 0.02, 0.01);
    }

    void continuesExactlyFromItsState_data() { addBothFamilies(); }

    void continuesExactlyFromItsState()
    {
        QFETCH(Architecture, architecture);
        const Batch batch = toyBatch(architecture, 2, Known::Frames);
        const auto first = m_engine.makeLearner({architecture, 1, cpu}, batch);
        train(*first, batch, 3);
        const Weights state = first->state();
        const auto losses = train(*first, batch, 3, 3);

        const auto second = m_engine.makeLearner({architecture, 2, cpu}, batch);
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, second->restore(first->weights()));
        second->restore(state);
        QVERIFY(train(*second, batch, 3, 3) == losses);
        QVERIFY(second->state() == first->state());

        second->restore(state);
        QVERIFY(train(*second, batch, 1, 100).front() != losses.front());
    }

    void inheritsWhatFits()
    {
        const auto firstWeights = [&](std::string_view name, const Weights* inherited, Inherit inherit) {
            const std::uint64_t seed = inherited == nullptr ? 1 : 2;
            return m_engine
                .makeLearner({small(name), seed, cpu, inherited, inherit}, toyBatch(small(name), 2, Known::Frames))
                ->weights();
        };
        const Weights cbrnn = firstWeights("cbrnn", nullptr, {});
        QVERIFY(firstWeights("cbrnn", &cbrnn, Inherit::Everything) == cbrnn);
        QVERIFY(firstWeights("cbrnn", &cbrnn, Inherit::Encoder).at("dense.weight") != cbrnn.at("dense.weight"));
        QVERIFY(encoderOf(firstWeights("crnn", &cbrnn, Inherit::Encoder)) == encoderOf(cbrnn));
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, firstWeights("crnn", &cbrnn, Inherit::Everything));
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, firstWeights("resglu-se", &cbrnn, Inherit::Encoder));

        const Weights resglu = firstWeights("resglu-se", nullptr, {});
        QVERIFY(encoderOf(firstWeights("resglu-se", &resglu, Inherit::Encoder)) == encoderOf(resglu));
        QVERIFY_THROWS_EXCEPTION(WeightsMismatch, firstWeights("glu", &resglu, Inherit::Encoder));
    }

    void aFrozenEncoderStaysAsItIs_data() { addBothFamilies(); }

    void aFrozenEncoderStaysAsItIs()
    {
        QFETCH(Architecture, architecture);
        const Weights source =
            m_engine.makeLearner({architecture, 1, cpu}, toyBatch(architecture, 2, Known::Frames))->weights();
        const Batch batch = toyBatch(architecture, 4, Known::Frames);
        for (const bool freezes : {true, false}) {
            const auto learner =
                m_engine.makeLearner({architecture, 2, cpu, &source, Inherit::Encoder, freezes}, batch);
            const auto losses = train(*learner, batch, 8);
            VERIFY_NEAR(losses.back(), 0, losses.front() * 0.6);
            const Weights last = learner->weights();
            for (const auto& [name, array] : encoderOf(source))
                QVERIFY2((last.at(name) == array) == freezes, name.c_str());
        }
    }

    void saysWhenMemoryRunsOut()
    {
        Architecture huge = small("resglu-se");
        huge.width = 4e4; // One GLU then takes more than any address space
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, m_engine.makeScorer(huge, toyClasses, {}, cpu));
    }
};

QTEST_GUILESS_MAIN(LearnerTest)
#include "learner_test.moc"
