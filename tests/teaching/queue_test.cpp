#include "sound_project.h"
#include "support/test_support.h"
#include "synthesis/random.h"
#include "teaching/coverage.h"
#include "teaching/review_queue.h"

using namespace earmark;
using namespace earmark::test;

class QueueTest : public QObject {
    Q_OBJECT

    static std::vector<Glide> calls(double hertz) { return {{{0.5, 1}, hertz, hertz}, {{2, 2.5}, hertz, hertz}}; }

    static void check(SoundProject& made, const Recording& recording, SecondSpan time)
    {
        made.project.addMissingClasses({"call"});
        made.project.apply({.added = {.checked = {{recording.id, 1, recording.samples(time)}}}});
    }

    static std::set<Id> recordingsOf(const std::vector<Passage>& passages)
    {
        std::set<Id> ids;
        for (const Passage& passage : passages)
            ids.insert(passage.recordingId);
        return ids;
    }

private slots:
    void picksVariedSoundsAndNotVariedBackgrounds()
    {
        SoundProject made;
        for (const double level : {0.0003, 0.003, 0.03}) {
            made.add(8000, 4, {}, level);
            made.add(8000, 4, {{{0, 4}, 50'000 * level + 200, 50'000 * level + 200}}, level);
            made.add(8000, 4, calls(600), level);
        }
        const Id rare = made.add(8000, 4, calls(2500)).id;
        const auto picks = pickPassages(made.project, {}, {.count = 2});
        QCOMPARE(picks.at(0).recordingId % 3, 0);
        QCOMPARE(picks.at(1).recordingId, rare);
        QCOMPARE(picks[1].span, (SampleSpan{0, 32'000}));
        QVERIFY(!picks[1].reason.isEmpty());
    }

    void checkedAudioCountsAsCoveredUnlessItIsHeldOut()
    {
        SoundProject made;
        const Recording checked = made.add(8000, 4, calls(600));
        made.add(8000, 4, calls(600));
        made.add(8000, 4, calls(600));
        const Id rare = made.add(8000, 4, calls(2500)).id;
        check(made, checked, {0, 4});
        QCOMPARE(pickPassages(made.project, {}, {}).at(0).recordingId, rare);
        QCOMPARE(recordingsOf(pickPassages(made.project, {}, {})), (std::set<Id>{2, 3, 4}));

        made.project.setSplits(checked.fingerprint, {{checked.whole(), Split::Test}});
        QVERIFY(pickPassages(made.project, {}, {}).at(0).recordingId != rare);
    }

    void heldOutAudioAndItsGroupAreNeverPicked()
    {
        SoundProject made;
        Recording test = made.add(8000, 4, calls(600));
        Recording sameSite = made.add(8000, 4, calls(900));
        const Recording blocks = made.add(8000, 8, calls(1200));
        for (Recording* recording : {&test, &sameSite}) {
            recording->group = "site";
            made.project.saveRecording(*recording);
        }
        made.project.setSplits(test.fingerprint, {{test.whole(), Split::Test}});
        made.project.setSplits(blocks.fingerprint,
                               {{{0, 30'000}, Split::Validation}, {{30'000, 64'000}, Split::Train}});
        const auto picks = pickPassages(made.project, {}, {});
        QCOMPARE(picks.size(), 1);
        QCOMPARE(picks[0].recordingId, blocks.id);
        QCOMPARE(picks[0].span, (SampleSpan{30'000, 64'000}));
    }

    void aLongRecordingIsCutAroundWhatIsCheckedOrSkipped()
    {
        SoundProject made;
        const Recording recording = made.add(8000, 63, calls(600));
        check(made, recording, {20, 33});
        check(made, recording, {5, 5.5});
        const auto picks = pickPassages(made.project, {}, {.skipped = {{1, recording.samples({43, 53})}}});
        std::set<SecondSpan> times;
        for (const Passage& passage : picks)
            times.insert(recording.seconds(passage.span));
        QCOMPARE(times, (std::set<SecondSpan>{{0, 10}, {10, 20}, {33, 43}, {53, 63}}));
        QCOMPARE(picks.front().span.start, 0);
    }

    void ultrasoundGetsShortPassagesAndSilenceStillGetsAny()
    {
        SoundProject made;
        QVERIFY(pickPassages(made.project, {}, {}).empty());
        const Recording recording = made.add(384'000, 2.5, {}, 0);
        const auto picks = pickPassages(made.project, {}, {});
        QCOMPARE(picks.size(), 2);
        QCOMPARE(recording.seconds(picks[0].span.length()), 1.25);
    }

    void lazyPicksAreThoseOfPlainGreedy()
    {
        Random random(1);
        CoverageProblem problem{{30, 50}, std::vector<float>(30), std::vector<float>(50), std::vector<float>(50)};
        for (auto* values : {&problem.cover.values, &problem.costs, &problem.weights})
            std::ranges::generate(*values, [&] { return static_cast<float>(std::pow(random.between(0.1, 1), 3)); });
        for (const CoveragePick& pick : pickGreedily(problem, 10)) {
            std::vector<float> worth(30);
            for (int candidate = 0; candidate < 30; ++candidate) {
                for (int sound = 0; sound < 50; ++sound)
                    worth[candidate] += std::max(0.0F, problem.cover.at(candidate, sound) - problem.covered[sound]) *
                                        problem.weights[sound] / problem.costs[candidate];
            }
            QCOMPARE(pick.candidate, std::ranges::max_element(worth) - worth.begin());
            for (int sound = 0; sound < 50; ++sound)
                problem.covered[sound] = std::max(problem.covered[sound], problem.cover.at(pick.candidate, sound));
        }
    }
};

QTEST_GUILESS_MAIN(QueueTest)
#include "queue_test.moc"
