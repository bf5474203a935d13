#include "support/scored_project.h"
#include "support/test_support.h"
#include "teaching/learning_curve.h"
#include "teaching/passages.h"
#include "teaching/simulation_report.h"

using namespace earmark;
using namespace earmark::test;

class RehearsalTest : public QObject {
    Q_OBJECT

    /// Three training recordings of 20 s and one for validation, each with an event across its middle.
    static std::unique_ptr<ScoredProject> labelled()
    {
        auto made = std::make_unique<ScoredProject>(4, QStringList{"cat"}, 20, Split::Train);
        const Recording last = made->project.recordings().back();
        made->project.setSplits(last.fingerprint, {{last.whole(), Split::Validation}});
        for (int recording = 0; recording < 4; ++recording)
            made->label(recording, 0, {9, 11});
        return made;
    }

    /// At 1, 2, 4... minutes, with two seeds that lie that far to each side.
    static SimulatedCurve curveOf(const std::vector<double>& f1s, double spread = 0)
    {
        SimulatedCurve curve;
        for (const double f1 : f1s)
            curve.push_back({{{std::exp2(curve.size())}}, {{f1 - spread, f1 + spread}}});
        return curve;
    }

private slots:
    void aCopyHasOnlyTheRevealedTrainingLabels()
    {
        const auto made = labelled();
        made->project.apply({.added = {.tags = {{3, 1}}}});
        const auto copy = Rehearsal(made->project, Split::Validation)
                              .copyWith({{1, {0, 10'000}}, {2, {0, 10'000}}, {2, {10'000, 20'000}}});
        QCOMPARE(copy->project.recordings(), made->project.recordings());
        QCOMPARE(copy->project.labels(1).events.at(0).span, (SampleSpan{9000, 10'000}));
        QCOMPARE(copy->project.labels(1).known(1), SampleSpans({{0, 10'000}}));
        QCOMPARE(copy->project.labels(2).events.size(), 1);
        QCOMPARE(copy->project.labels(3), RecordingLabels());
        QCOMPARE(copy->project.labels(4).absent(1), made->project.labels(4).absent(1));
    }

    void sharesAreNestedAndHoldOnlyLabelledTrainingTime()
    {
        const auto made = labelled();
        made->project.apply({.removed = {.checked = {{3, 1, {0, 9000}}, {3, 1, {11'000, 20'000}}}}});
        const Rehearsal rehearsal(made->project, Split::Validation);
        std::vector<Passage> half;
        std::vector<Passage> all;
        QVERIFY(rehearsal.reveal(rehearsal.shuffledPassages(1), 0.5, half));
        rehearsal.reveal(rehearsal.shuffledPassages(1), 1, all);
        QCOMPARE(std::ranges::count(half, 10'000, [](const Passage& passage) { return passage.span.length(); }), 2);
        QVERIFY(std::ranges::equal(half, std::span(all).first(half.size())));
        const SampleSpans whole({{0, 20'000}});
        QCOMPARE(timeBy(all, &Passage::recordingId),
                 (std::map<Id, SampleSpans>{{1, whole}, {2, whole}, {3, SampleSpans({{9000, 11'000}})}}));
        QCOMPARE(rehearsal.unanswerable(),
                 (std::vector<Passage>{{3, {0, 9000}}, {3, {11'000, 20'000}}, {4, {0, 20'000}}}));
        QVERIFY(rehearsal.shuffledPassages(2) != all);
    }

    void saysWhatIsNeeded()
    {
        const auto made = labelled();
        VERIFY_CONTAINS(errorFrom([&] { const Rehearsal rehearsal(made->project, Split::Test); }),
                        "p.earmark: the test split needs labelled events");
        Reporter quiet;
        VERIFY_CONTAINS(errorFrom([&] { measureLearningCurve(made->project, {}, 2, quiet); }),
                        "at least 8 checked passages in the training split, and there are 6");
    }

    void saysHowManyMinutesMatchRandomPicks()
    {
        const std::map<Picks, SimulatedCurve> curves = {{Picks::Queue, curveOf({0.4, 0.6, 0.7})},
                                                        {Picks::Random, curveOf({0.3, 0.5, 0.8})}};
        const ReportSection section = simulationSection({.shares = {0.1, 0.2, 0.4}}, curves);
        VERIFY_CONTAINS(section.text, "30.0 in 1.0 min; the queue needs at most 1.0 min");
        VERIFY_CONTAINS(section.text, "50.0 in 2.0 min; the queue needs 1.5 min");
        VERIFY_CONTAINS(section.text, "80.0 in 4.0 min; the queue does not in 4.0 min");
        VERIFY_NEAR(cellAt(section.table.value_or(ReportTable()), 1, "minutes_to_match").toDouble(), 1.5, 1e-9);
    }

    void theVerdictAllowsForNoise()
    {
        VERIFY_CONTAINS(verdictOn({curveOf({0.3, 0.5, 0.6, 0.65}, 0.005)}), "still helps");
        VERIFY_CONTAINS(verdictOn({curveOf({0.3, 0.5, 0.6, 0.65}, 0.04)}), "too close to tell");
        VERIFY_CONTAINS(verdictOn({curveOf({0.3, 0.5, 0.6, 0.605})}), "help little");
        VERIFY_CONTAINS(verdictOn({curveOf({0.3, 0.5, 0.6, 0.605}, 0.04)}), "too close to tell");
        VERIFY_CONTAINS(verdictOn({curveOf({0, 0, 0, 0})}), "label more");
        VERIFY_CONTAINS(verdictOn({curveOf({0.6, 0.605}), true}), "this short cannot tell");
    }
};

QTEST_GUILESS_MAIN(RehearsalTest)
#include "rehearsal_test.moc"
