#include "audio/wav_writer.h"
#include "support/echo_scorer.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/frame_targets.h"
#include "workflows/predictions.h"
#include "workflows/scoring_pipeline.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

const Architecture cbrnn = *findArchitecture("cbrnn");

struct HeldFeatures : FeatureSource {
    explicit HeldFeatures(const FrameMatrix<float>& held) : features(held) {}
    FeatureBlock read(FrameSpan frames) override
    {
        frames.end = std::min(frames.end, features.frames());
        FrameMatrix<float> part(0, features.width);
        part.append(features.rows(frames.start, frames.length()));
        return {frames.end, [part] { return part; }};
    }
    const FrameMatrix<float>& features;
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

QString textOf(const FrameTargets& targets, FrameSpan frames)
{
    QString text;
    for (auto frame = frames.start; frame < frames.end; ++frame) {
        const auto holds = [&](const FrameSpans& spans) { return !spans.within({frame, frame + 1}).isEmpty(); };
        text += ".-#?"[(holds(targets.absent(0)) ? 1 : 0) + (holds(targets.present(0)) ? 2 : 0)];
    }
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
            HeldFeatures source(features);
            VERIFY_NEAR(largestDifference(scoresOf(source, EchoScorer(), 1 + length % 3), features.values), 0, 1e-6);
        }
    }

    void chunksThatDisagreeFadeIntoEachOther()
    {
        const FrameMatrix<float> features(5000, 1);
        HeldFeatures source(features);
        EchoScorer scorer;
        scorer.bias = 1;
        const auto scores = scoresOf(source, scorer);
        QCOMPARE(std::ranges::max(scores) - std::ranges::min(scores), 1.0F);
        VERIFY_NEAR(largestDifference(std::span(scores).first(4999), std::span(scores).last(4999)), 0.02, 0.001);
    }

    void aLayersOutputsComeFromTheChunkThatWeighsMore()
    {
        const FrameMatrix<float> features(1000, 2);
        HeldFeatures source(features);
        EchoScorer scorer;
        scorer.bias = 1;
        scorer.outputs = 1;
        const auto rows = scoresOf(source, scorer);
        QVERIFY(std::ranges::any_of(rows, [](float value) { return value > 0 && value < 1; }));
        for (std::size_t index = 0; index < rows.size(); index += 2)
            QCOMPARE(rows[index + 1], std::round(rows[index]));
    }

    void streamedFeaturesAreThoseOfTheWholeFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.wav");
        writeWav(path, noise(100 * 16000 + 123, 0.3), 16000);
        const auto frontEnd = std::make_shared<const FrontEnd>(cbrnn);
        const auto whole = AudioFeatures(path, frontEnd).read({0, 100'000}).compute();
        QCOMPARE(whole.frames(), 4001);

        AudioFeatures streamed(path, frontEnd);
        VERIFY_NEAR(largestDifference(scoresOf(streamed, EchoScorer()), whole.values), 0, 1e-6);
        const auto late = AudioFeatures(path, frontEnd).read({3000, 3010}).compute();
        QCOMPARE(largestDifference(late.values, whole.rows(3000, 10)), 0.0);
    }

    void framesArePresentAbsentOrUnknown()
    {
        const Recording recording{.sampleRate = 400, .length = 123};
        const RecordingLabels labels{{{.classId = 1, .span = {18, 32}}, {.classId = 1, .span = {75, 75}}},
                                     {{1, SampleSpans({{0, 52}, {100, 123}})}}};
        const auto within = [&](SampleSpan scope) {
            return textOf(FrameTargets(recording, labels, {1}, SampleSpans({scope}), 40), {0, 13});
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
                    return textOf(FrameTargets(recording, labels, {1}, SampleSpans({recording.whole()}), 40),
                                  {first - 1, first + 4});
                };
                QCOMPARE(targetsAfter(acceptance(1, {{1, span}})), ".###.");
                QCOMPARE(targetsAfter(rejection(1, {{1, span}})), ".---.");
            }
        }
    }

    void aWaveformsFramesAreItsSamples()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.wav");
        auto samples = noise(5000, 0.1);
        writeWav(path, samples, 22050);
        const auto frontEnd = std::make_shared<const FrontEnd>(*findArchitecture("resglu-se"));
        samples.resize(3 * std::size_t{2205});
        VERIFY_NEAR(largestDifference(AudioFeatures(path, frontEnd).read({0, 100}).compute().values, samples), 0, 1e-4);
    }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
