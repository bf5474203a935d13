#include "learning/levels.h"
#include "learning/montage_rendering.h"
#include "project/splits.h"
#include "runs/batch_items.h"
#include "runs/detected_events.h"
#include "runs/item_variation.h"
#include "runs/run.h"
#include "runs/stages.h"
#include "runs/tone_project.h"
#include "support/test_support.h"
#include "workflows/detector.h"

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr Architecture usual = architectures[2];
static_assert(usual.name == "compact");

/// Level noise, with an event in frames 40 to 60 of band 30.
Batch itemWithEvent()
{
    const Clip clip{.frames = 128, .classes = {{FrameSpans({{40, 60}}), FrameSpans({{0, 40}, {60, 100}})}}};
    return storedItem(clip, {0, 128}, 128, fittedValues);
}

Batch withFeatures(const Batch& item)
{
    FrameMatrix<float> features(128, fittedValues, -0.4F);
    for (int frame = 40; frame < 60; ++frame)
        features.at(frame, 30) = features.at(frame, fittedBands + 30) = 0.4F;
    return rendered(item, usual, [&](std::int64_t first, std::span<float> values) {
        std::copy_n(features.values.begin() + first, values.size(), values.begin());
    });
}

Architecture fittedTo(ToneProject& tones)
{
    return planTraining(tones.project(), proposedSplits(tones.project()), {}).architecture;
}

} // namespace

class CompactTest : public QObject {
    Q_OBJECT

    Reporter m_quiet;

private slots:
    void anyKindOfSoundIsFoundWithoutSettings_data()
    {
        QTest::addColumn<ToneKind>("kind");
        QTest::addColumn<int>("frameRate");
        QTest::newRow("bat clicks") << ToneKind{384000, 0.004, {40000, 110000}, true} << 640;
        QTest::newRow("bird notes") << ToneKind{44100, 0.05, {3000, 7000}} << 40;
        QTest::newRow("breathing") << ToneKind{8000, 1, {300, 900}} << 20;
        QTest::newRow("traffic") << ToneKind{8000, 20, {100, 400}} << 5;
    }

    void anyKindOfSoundIsFoundWithoutSettings()
    {
        QFETCH(ToneKind, kind);
        ToneProject tones(kind);
        tones.addLabelled();
        const QString path = tones.path("m.safetensors");
        const ModelInfo model = trainModel(tones.project(), path, {.steps = 80, .batchSize = 4}, {}, m_quiet).model;
        QCOMPARE(model.architecture.sampleRate, kind.sampleRate);
        QTEST(model.architecture.frameRate, "frameRate");

        const Recording unheard = tones.add({});
        const auto found = detectedEvents(Detector(path, {}), unheard.path);
        QCOMPARE(std::ssize(found), ToneProject::tonesPerRecording);
        for (int index = 0; index < std::ssize(found); ++index) {
            QCOMPARE(found[index].className, QString::number(tones.classOfTone(index)));
            VERIFY_NEAR(found[index].time.start, unheard.seconds(tones.toneAt(index).start), 0.8 * kind.seconds);
            VERIFY_NEAR(found[index].time.end, unheard.seconds(tones.toneAt(index).end), 0.8 * kind.seconds);
        }
    }

    void theBandsFollowTheTrainingLabelsAlone()
    {
        ToneProject tones({48000, 0.3, {3000, 5000}, true});
        tones.addLabelled();
        const Architecture fitted = fittedTo(tones);
        QCOMPARE(fitted.lowestHertz, 1800);
        QCOMPARE(fitted.highestHertz, 8250);

        const auto drawWithoutBand = [&](const Recording& recording) {
            tones.project().apply(
                {.added = {.events = {{.recordingId = recording.id, .classId = tones.classId(7), .span = {0, 48}}}}});
        };
        drawWithoutBand(tones.add(Split::Test));
        QVERIFY(fittedTo(tones) == fitted);
        drawWithoutBand(tones.project().recordings().front());
        QCOMPARE(fittedTo(tones).highestHertz, 24000);
    }

    void aModelWithAnAbsurdFrontEndIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("m.safetensors");
        for (const auto member : {&Architecture::sampleRate, &Architecture::windowLength, &Architecture::frameRate,
                                  &Architecture::frameValues, &Architecture::chunkFrames, &Architecture::lowestHertz,
                                  &Architecture::highestHertz}) {
            Model model{{.architecture = usual, .classes = {"a"}, .postProcessing = {{0.5}}}};
            model.info.architecture.*member = 1 << 30;
            writeModel(model, path);
            VERIFY_CONTAINS(errorFrom([&] { readModelInfo(path); }), "“front_end” is missing or damaged");
        }
    }

    void unlabelledAudioOutsideTheHeldOutSplitsGetsAStage()
    {
        ToneProject tones({});
        tones.addLabelled();
        const Recording test = tones.add(Split::Test);
        QCOMPARE(planStages({}, planTraining(tones.project(), proposedSplits(tones.project()), {})).size(), 1U);

        const Recording unlabelled = tones.add({});
        const ModelInfo model =
            trainModel(tones.project(), tones.path("m.safetensors"), {.steps = 20, .batchSize = 2}, {}, m_quiet).model;
        QCOMPARE(historyFromJson(model.history).back().kind, StageKind::SelfTraining);
        QVERIFY(model.learnedFrom.contains(unlabelled.fingerprint));
        QVERIFY(!model.learnedFrom.contains(test.fingerprint));
        QVERIFY(tones.project().labels(unlabelled.id) == RecordingLabels());
    }

    void labelsFollowAWarpedItem()
    {
        for (const double speed : {0.8, 1.0, 1.25}) {
            const Batch item = withFeatures(warped(itemWithEvent(), speed, 2, 128));
            QCOMPARE(item.lengths.front(), speed > 1 ? 102 : 128);
            for (int frame = 0; frame < 128; ++frame) {
                const float level = (item.features.at(frame, 32) + item.features.at(frame, fittedBands + 32)) / 2;
                QCOMPARE(item.targets.at(frame, 0) == Target::Present, level > 0);
                QCOMPARE(item.targets.at(frame, 0) == Target::Unknown, (frame + 0.5) * speed >= 100);
            }
        }
    }

    void aPastedEventBringsNoBackground()
    {
        Batch item = itemWithEvent();
        keepOnlyEvents(item, 128);
        item = withFeatures(item);
        QCOMPARE(std::ranges::count(item.features.values, 0.4F), 40);
        QCOMPARE(std::ranges::count(item.features.values, usual.silence()), std::ssize(item.features.values) - 40);
        QCOMPARE(std::ranges::count(item.targets.values, Target::Present), 20);
    }

    void levelsAddAsPowersDo()
    {
        for (int step = 0; step < 100; ++step) {
            const float other = 0.5F - 0.01F * static_cast<float>(step);
            VERIFY_NEAR(levels::sumOf(0.5F, other), LogMel::featureOf(levels::powerOf(0.5F) + levels::powerOf(other)),
                        0.1 * LogMel::featuresPerDecibel);
        }
        QCOMPARE(levels::sumOf(LogMel::silence, LogMel::silence), LogMel::silence);
    }
};

QTEST_GUILESS_MAIN(CompactTest)
#include "compact_test.moc"
