#include "probing/frame_sample.h"
#include "support/test_support.h"

using namespace earmark;

namespace {

constexpr int frameRate = 10;

/// A sample is a frame. Class 1 is in 0 to 100, class 2 in 90 to 120, class 3 in 200 to 204, and class 4 nowhere.
/// All are checked up to 300, but for class 4, which is checked up to 250.
SplitReference toyReference()
{
    const Recording recording{.id = 7, .name = "a.wav", .sampleRate = frameRate, .length = 400};
    RecordingLabels labels{
        {{.classId = 1, .span = {0, 100}}, {.classId = 2, .span = {90, 120}}, {.classId = 3, .span = {200, 204}}}};
    for (const Id classId : {1, 2, 3, 4})
        labels.checked[classId] = SampleSpans({{0, classId == 4 ? 250 : 300}});
    return {
        {"long", "short", "rare", "none"}, {1, 2, 3, 4}, {{recording, labels, SampleSpans({recording.whole()}), true}}};
}

FrameSample sampled(const SampleSettings& settings)
{
    return sampleFrames(toyReference(), frameRate, settings);
}

std::vector<FrameSpan> framesOf(const FrameSample& sample, int label)
{
    std::vector<FrameSpan> spans;
    for (const SampledFrame& one : sample.frames) {
        if (one.label == label)
            spans.push_back({one.frame, one.frame + 1});
    }
    return FrameSpans(spans).spans();
}

} // namespace

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void classesShareThePointsEqually()
    {
        QCOMPARE(sampled({.points = 9}).countsByClass(), (std::vector{3, 3, 3, 0, 0}));
        QCOMPARE(sampled({.points = 34}).countsByClass(), (std::vector{15, 15, 4, 0, 0}));
        QCOMPARE(sampled({.points = 64}).countsByClass(), (std::vector{40, 20, 4, 0, 0}));
        QCOMPARE(sampled({.hasBackground = true, .points = 34}).countsByClass(), (std::vector{10, 10, 4, 0, 10}));
    }

    void sharedFramesAreLeftOutOrGoToTheRarest()
    {
        const FrameSample alone = sampled({});
        QCOMPARE(framesOf(alone, 0), (std::vector<FrameSpan>{{0, 90}}));
        QCOMPARE(framesOf(alone, 1), (std::vector<FrameSpan>{{100, 120}}));
        QCOMPARE(framesOf(sampled({.classIds = {1}}), 0), (std::vector<FrameSpan>{{0, 90}}));

        const FrameSample shared = sampled({.overlaps = OverlapRule::Rarest});
        QCOMPARE(framesOf(shared, 0), (std::vector<FrameSpan>{{0, 90}}));
        QCOMPARE(framesOf(shared, 1), (std::vector<FrameSpan>{{90, 120}}));
        QCOMPARE(framesOf(sampled({.classIds = {1}, .overlaps = OverlapRule::Rarest}), 0),
                 (std::vector<FrameSpan>{{0, 100}}));
    }

    void theBackgroundIsWhereEveryClassIsKnownToBeAbsent()
    {
        const FrameSample sample = sampled({.hasBackground = true});
        QCOMPARE(framesOf(sample, sample.background()), (std::vector<FrameSpan>{{120, 200}, {204, 250}}));
    }

    void onlyTheSplitsTimeIsDrawnFrom()
    {
        SplitReference reference = toyReference();
        reference.recordings.front().scope = SampleSpans({{50, 110}});
        QCOMPARE(sampleFrames(reference, frameRate, {}).countsByClass(), (std::vector{40, 10, 0, 0, 0}));
        reference.recordings.front().isTimed = false;
        QVERIFY(sampleFrames(reference, frameRate, {.hasBackground = true}).frames.empty());
    }

    void aSeedRepeatsItsFramesAndSpreadsThem()
    {
        const FrameSample sample = sampled({.classIds = {1}, .points = 9, .seed = 1});
        QCOMPARE(sampled({.classIds = {1}, .points = 9, .seed = 1}), sample);
        QVERIFY(sampled({.classIds = {1}, .points = 9, .seed = 2}) != sample);
        for (int index = 0; index < 9; ++index)
            QCOMPARE(sample.frames.at(index).frame / 10, index);
    }

    void anEmptyClassIsNamed()
    {
        VERIFY_CONTAINS(describeSample(sampled({})), "no event in this split, or none with a frame to draw: none.");
    }
};

QTEST_GUILESS_MAIN(SamplingTest)
#include "sampling_test.moc"
