#include "audio/wav_writer.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/frame_targets.h"
#include "workflows/predictions.h"
#include "workflows/scoring_pipeline.h"
#include "workflows/validation.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

const Architecture& cbrnn = *findArchitecture("cbrnn");

/// Gives each frame its own features as scores, plus `bias` in every other chunk.
struct EchoScorer : Scorer {
    int margin() const override { return 3; }
    FrameMatrix<float> score(const FrameMatrix<float>& features, bool before, bool after, int hop) const override
    {
        FrameMatrix<float> chunks(0, features.width);
        const auto end = features.frames() - (after ? margin() : 0);
        for (std::int64_t first = before ? margin() : 0, index = 0; first + cbrnn.chunkFrames <= end;
             first += hop, ++index) {
            for (const float value : features.rows(first, cbrnn.chunkFrames))
                chunks.values.push_back(value + (index % 2 == 0 ? bias : 0));
        }
        return chunks;
    }
    float bias = 0;
};

std::vector<float> scoresOf(FeatureSource& source, const Scorer& scorer, int threads = 2)
{
    std::vector<float> all;
    ScoringPipeline pipeline(scorer, cbrnn, threads);
    pipeline.add(source, [&](const FrameMatrix<float>& scores, bool) {
        std::ranges::copy(scores.values, std::back_inserter(all));
    });
    pipeline.finish();
    return all;
}

QString textOf(const FrameMatrix<Target>& targets)
{
    QString text;
    for (const Target target : targets.values)
        text += ".-#"[static_cast<int>(target) + 1];
    return text;
}

} // namespace

class ScoringTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameIsScoredOnceAtAnyLength()
    {
        std::vector<int> lengths = {1, 199, 200, 201, 350, 351, 9001};
        for (int length = 1795; length < 1860; ++length)
            lengths.push_back(length);
        for (const int length : lengths) {
            FrameMatrix<float> features(length, 2);
            features.values = noise(features.values.size(), 1);
            StoredFeatures source(features);
            VERIFY_NEAR(largestDifference(scoresOf(source, EchoScorer(), 1 + length % 3), features.values), 0, 1e-6);
        }
    }

    void chunksThatDisagreeFadeIntoEachOther()
    {
        const FrameMatrix<float> features(5000, 1);
        StoredFeatures source(features);
        EchoScorer scorer;
        scorer.bias = 1;
        const auto scores = scoresOf(source, scorer);
        QCOMPARE(std::ranges::max(scores) - std::ranges::min(scores), 1.0F);
        VERIFY_NEAR(largestDifference(std::span(scores).first(4999), std::span(scores).last(4999)), 0.02, 0.001);
    }

    void streamedFeaturesAreThoseOfTheWholeFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.wav");
        writeWav(path, noise(100 * 16000 + 123, 0.3), 16000);
        const auto frontEnd = makeFrontEnd(cbrnn);
        const auto whole = AudioFeatures(path, cbrnn, frontEnd).read({0, 100'000}).compute();
        QCOMPARE(whole.frames(), 4001);

        AudioFeatures streamed(path, cbrnn, frontEnd);
        VERIFY_NEAR(largestDifference(scoresOf(streamed, EchoScorer()), whole.values), 0, 1e-6);
        const auto late = AudioFeatures(path, cbrnn, frontEnd).read({3000, 3010}).compute();
        QCOMPARE(largestDifference(late.values, whole.rows(3000, 10)), 0.0);
    }

    void framesArePresentAbsentOrUnknown()
    {
        const Recording recording{.sampleRate = 400, .length = 123};
        const RecordingLabels labels{{{.classId = 1, .span = {18, 32}}, {.classId = 1, .span = {75, 75}}},
                                     {{1, SampleSpans({{0, 52}, {100, 123}})}}};
        const auto within = [&](SampleSpan scope) {
            return textOf(FrameTargets(recording, labels, {1}, SampleSpans({scope}), 40).matrix({0, 13}));
        };
        QCOMPARE(within(recording.whole()), "-###-..#..---");
        QCOMPARE(within({30, 110}), "...#-..#..-..");
    }

    void aReviewedProposalCoversExactlyItsFrames()
    {
        for (const int rate : {8000, 22050, 44100, 384000}) {
            const Recording recording{.sampleRate = rate, .length = std::int64_t{rate} * 4000};
            for (std::int64_t first = 143'900; first < 143'910; ++first) {
                const SampleSpan span = recording.samples(secondsOf({first, first + 3}, 40, recording.duration()));
                const auto targetsAfter = [&](const Edit& edit) {
                    const RecordingLabels labels{edit.added.events,
                                                 {{1, SampleSpans({edit.added.checked.at(0).span})}}};
                    return textOf(FrameTargets(recording, labels, {1}, SampleSpans({recording.whole()}), 40)
                                      .matrix({first - 1, first + 4}));
                };
                QCOMPARE(targetsAfter(acceptance(1, {{1, span}})), ".###.");
                QCOMPARE(targetsAfter(rejection(1, {{1, span}})), ".---.");
            }
        }
    }

    void thresholdsFitEachClassAndIgnoreUnknownFrames()
    {
        Clip clip{{2400, 2}, {2400, 2}};
        for (std::int64_t frame = 0; frame < 2400; ++frame) {
            const bool isPresent = frame / 40 % 2 == 1;
            const bool isKnown = frame < 2000;
            for (const auto& [column, low, high] : {std::tuple(0, 0.06F, 0.12F), {1, 0.82F, 0.87F}}) {
                clip.features.at(frame, column) = isKnown ? (isPresent ? high : low) : 1;
                clip.targets.at(frame, column) = isKnown ? static_cast<Target>(isPresent) : Target::Unknown;
            }
        }
        const Validation::Choice choice = Validation({clip}, EchoScorer(), cbrnn).bestChoice();
        QCOMPARE(choice.postProcessing.thresholds, std::vector({0.1, 0.85}));
        QCOMPARE(choice.f1, 1.0);
    }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
