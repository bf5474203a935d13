#include "audio/wav_writer.h"
#include "learning/montage_rendering.h"
#include "runs/batch_items.h"
#include "runs/batch_sampler.h"
#include "runs/clip_loading.h"
#include "runs/project_clips.h"
#include "runs/validation.h"
#include "runs/weak_labels.h"
#include "support/echo_scorer.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

#include <numeric>

using namespace earmark;
using namespace earmark::test;

namespace {

const std::array bothFrontEnds = {*findArchitecture("cbrnn"), *findArchitecture("resglu-se")};

Clip stored(FeatureStore& store, const FrameMatrix<float>& features, std::vector<ClassLabels> classes)
{
    Clip clip{.frames = features.frames(), .classes = std::move(classes)};
    store.reserve(clip);
    store.write(clip.firstRow, features.values);
    return clip;
}

/// Each frame's feature is its own number.
FrameMatrix<float> numbered(std::int64_t frames)
{
    FrameMatrix<float> features(frames, 1);
    std::iota(features.values.begin(), features.values.end(), 0.0F);
    return features;
}

/// Four seconds, with a tone in the third.
std::vector<float> burst(int rate)
{
    auto samples = sine(rate, 4, 1000, 0.05);
    std::fill_n(samples.begin(), 2 * rate, 0.0F);
    std::fill_n(samples.rbegin(), rate, 0.0F);
    return samples;
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void everyItemHoldsAKnownTargetInItsPlace()
    {
        FeatureStore store({"tiny", 1, 1, 1, 1, 10, FrontEndKind::Waveform});
        const BatchSampler sampler(
            {stored(store, numbered(1000), {{FrameSpans({{500, 501}}), FrameSpans({{998, 999}})}}),
             stored(store, numbered(4), {{{}, FrameSpans({{1, 2}})}})},
            store.architecture(), {.itemFrames = 10});
        const int items = 300;
        const auto batchOf = [&](int seed) {
            return rendered(sampler.batch(items, seed), store.architecture(), store.reader());
        };
        const Batch batch = batchOf(1);

        std::map<std::pair<float, Target>, int> seen;
        for (std::int64_t frame = 0; frame < batch.targets.frames(); ++frame) {
            if (batch.targets.at(frame, 0) != Target::Unknown)
                ++seen[{batch.features.at(frame, 0), batch.targets.at(frame, 0)}];
        }
        const QList counts = {seen[{500, Target::Present}], seen[{998, Target::Absent}], seen[{1, Target::Absent}]};
        QCOMPARE(counts[0] + counts[1] + counts[2], items);
        QVERIFY(*std::ranges::min_element(counts) > items / 10);
        QVERIFY(batch.features.values == batchOf(1).features.values);
        QVERIFY(batch.features.values != batchOf(2).features.values);
    }

    void aTaggedItemHoldsItsWholeClip()
    {
        FeatureStore store({"tiny", 1, 1, 1, 1, 10, FrontEndKind::Waveform});
        const Batch batch = BatchSampler({stored(store, numbered(7), {{.tag = Target::Present}})}, store.architecture(),
                                         {.itemFrames = 10, .avoidsPadding = true})
                                .batch(20, 1);
        QCOMPARE(batch.lengths, std::vector(20, 7));
        QCOMPARE(batch.tags.values, std::vector(20, Target::Present));
    }

    void blockMixingAddsAtEqualRmsAndUnitesTheLabels()
    {
        for (const Architecture& architecture : bothFrontEnds) {
            const FrontEnd frontEnd(architecture);
            FeatureStore store(architecture);
            const int frames = architecture.frameRate;
            const auto itemOf = [&](const std::vector<float>& samples, const std::vector<ClassLabels>& classes) {
                return storedItem(stored(store, frontEnd.compute({0, frames}, samples), classes), {0, frames}, frames,
                                  architecture.frameValues);
            };
            const auto tone = [&](double hertz, double level) {
                return sine(architecture.sampleRate, 1, hertz, level);
            };
            const FrameSpans first({{0, 2}});
            const FrameSpans second({{2, 4}});
            Batch item = itemOf(tone(500, 0.4), {{first, second, Target::Present}, {{}, first, Target::Absent}});
            Batch other = itemOf(tone(5000, 0.1), {{{}, second, Target::Absent}, {second, {}, Target::Unknown}});
            excerptOf(other).matchesLevel = true;
            addItem(item, other);
            item = rendered(item, architecture, store.reader());

            auto sum = tone(500, 0.1 * std::numbers::sqrt2);
            std::ranges::transform(sum, tone(5000, 0.1 * std::numbers::sqrt2), sum.begin(), std::plus());
            const auto expected = frontEnd.compute({0, frames}, sum);
            VERIFY_NEAR(largestDifference(item.features.rows(3, 4), expected.rows(3, 4)), 0, 0.01);

            using enum Target;
            QVERIFY(std::ranges::equal(item.targets.rows(1, 4), std::array{Present, Unknown, Absent, Present, Absent,
                                                                           Present, Unknown, Unknown}));
            QCOMPARE(item.tags.values, std::vector({Present, Unknown}));
        }
    }

    void labelsMoveWithAugmentedAudio()
    {
        const QTemporaryDir folder;
        Reporter quiet;
        writeWav(folder.filePath("a.wav"), burst(16000), 16000);
        addRecordings(folder.filePath("p.earmark"), {folder.filePath("a.wav")}, {.split = Split::Train}, quiet);
        Project project = Project::open(folder.filePath("p.earmark"));
        project.addMissingClasses({"tone"});
        project.apply({.added = {.events = {{.recordingId = 1, .classId = 1, .span = {32000, 48000}}},
                                 .checked = {{1, 1, {0, 64000}}}}});

        // The second time round, the features come from the cache.
        for (const Architecture& architecture : {bothFrontEnds[0], bothFrontEnds[1], bothFrontEnds[1]}) {
            FeatureStore store(architecture);
            auto clips = ProjectClips(project, project.recordings(), architecture)
                             .labelled(Split::Train, project.classes(), false);
            const auto variants = loadClips(clips, true, store, {}, quiet);
            QCOMPARE(variants.size(), 6U);
            QVERIFY(variants[0].frames > clips.front().frames && variants[1].frames < clips.front().frames);
            for (const Clip& clip : variants) {
                const auto energyIn = [&](const FrameSpans& spans) {
                    double energy = 0;
                    for (const FrameSpan& span : spans)
                        energy += powerOf(store.read(clip, span).values, architecture);
                    return energy;
                };
                const ClassLabels& labels = clip.classes.front();
                QCOMPARE(labels.present.united(labels.absent), clip.all());
                VERIFY_NEAR(1.0 * labels.present.length() / clip.frames, 0.25, 0.03);
                QVERIFY(energyIn(labels.absent) < energyIn(labels.present) / 12);
            }
        }
    }

    void tagsStayOnlyWhereItIsLoud()
    {
        for (const Architecture& architecture : bothFrontEnds) {
            FeatureStore store(architecture);
            const int second = architecture.frameRate;
            const FrameSpans rejected({{2 * second, 2 * second + 1}});
            const Clip clip = stored(store, store.frontEnd()->compute({0, 4 * second}, burst(architecture.sampleRate)),
                                     {{{}, rejected, Target::Present}, {.tag = Target::Absent}, {}});
            const FrameSpans loud = loudFrames(clip, store);
            QCOMPARE(loud.spans().size(), 1U);
            VERIFY_NEAR(1.0 * loud.spans().front().start / second, 1.8, 0.03);
            VERIFY_NEAR(1.0 * loud.spans().front().end / second, 3.2, 0.03);

            const Clip labelled = withTagsOnFrames(clip, loud);
            QCOMPARE(labelled.classes[0].present, loud.without(rejected));
            QCOMPARE(labelled.classes[0].absent, clip.all().without(loud).united(rejected));
            QCOMPARE(labelled.classes[1].absent, clip.all());
            QVERIFY(labelled.classes[2].absent.isEmpty() && !labelled.hasTags());
        }
    }

    void unlabelledAudioIsSharedOutAndNeverHeldOut()
    {
        const QTemporaryDir folder;
        Reporter quiet;
        const QString path = folder.filePath("p.earmark");
        unsigned seed = 0;
        for (const auto& [seconds, split] : std::vector<std::pair<int, std::optional<Split>>>{
                 {5, {}}, {220, {}}, {220, Split::Train}, {20, Split::Validation}, {20, Split::Test}}) {
            const QString audio = folder.filePath(QString("%1.wav").arg(++seed));
            writeWav(audio, noise(seconds * std::size_t{8000}, 0.1, seed), 8000);
            addRecordings(path, {audio}, {.split = split}, quiet);
        }
        const Project project = Project::open(path);
        std::map<Id, std::int64_t> frames;
        for (const Clip& clip : ProjectClips(project, project.recordings(), bothFrontEnds[1]).unlabelled(930))
            frames[clip.recording->id] += clip.frames;
        QCOMPARE(frames, (std::map<Id, std::int64_t>{{1, 50}, {2, 440}, {3, 440}}));
    }

    void thresholdsFitEachClassAndIgnoreUnknownFrames()
    {
        FeatureStore store({"echo", 80, 2, 40, 2, EchoScorer::chunkFrames, FrontEndKind::Waveform});
        FrameMatrix<float> features(2400, 2, 1);
        std::vector<FrameSpan> events;
        for (std::int64_t frame = 0; frame < 2000; ++frame) {
            const bool isPresent = frame / 40 % 2 == 1;
            features.at(frame, 0) = isPresent ? 0.12F : 0.06F;
            features.at(frame, 1) = isPresent ? 0.87F : 0.82F;
            events.push_back({frame, frame + (isPresent ? 1 : 0)});
        }
        const ClassLabels labels{FrameSpans(events), FrameSpans({{0, 2000}}).without(FrameSpans(events))};
        const std::vector clips = {stored(store, features, {labels, labels})};
        const Validation validation(clips, store, EchoScorer());
        const auto choice = validation.bestChoice({validation.withMedian(5)}, false);
        QCOMPARE(choice.postProcessing.thresholds, std::vector({0.1, 0.85}));
        QCOMPARE(choice.segmentF1, 1.0);
        QVERIFY(!choice.taggingF1);
    }

    void tagsAloneChooseBothThresholds()
    {
        FeatureStore store({"echo", 40, 1, 40, 1, EchoScorer::chunkFrames, FrontEndKind::Waveform});
        const std::vector clips = {stored(store, {100, 1, 0.32F}, {{.tag = Target::Present}}),
                                   stored(store, {100, 1, 0.1F}, {{.tag = Target::Absent}})};
        const Validation validation(clips, store, EchoScorer());
        const auto choice = validation.bestChoice({validation.withMedian(5)}, true);
        QCOMPARE(choice.postProcessing, (PostProcessing{{0.2}, 5, 0.3}));
        QCOMPARE(choice.taggingF1, 1.0);
        QVERIFY(!choice.segmentF1);
    }
};

QTEST_GUILESS_MAIN(ClipsTest)
#include "clips_test.moc"
