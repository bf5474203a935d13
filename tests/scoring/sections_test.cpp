#include "scoring/confusion.h"
#include "scoring/model_pair.h"
#include "scoring/score_report.h"
#include "support/scored_project.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

class SectionsTest : public QObject {
    Q_OBJECT

    std::map<QString, ReportSection> sectionsOf(const ScoredProject& made, const FrameScoreCache& model,
                                                Split split = Split::Validation)
    {
        std::map<QString, ReportSection> byName;
        for (const ReportSection& section : modelSections(made.project, model, split, {}, m_reporter))
            byName[section.name] = section;
        return byName;
    }

    ScoreSheet sheetOf(const ScoredProject& made, const FrameScoreCache& model, const ScoreSettings& settings = {})
    {
        return scoreModel({readTimedReference(made.project, Split::Validation, {}), model, m_reporter}, settings,
                          m_reporter);
    }

    /// A cat in each recording, which is heard in so many of them.
    static std::vector<Heard> catsHeard(int count)
    {
        std::vector<Heard> heard;
        heard.reserve(count);
        for (int index = 0; index < count; ++index)
            heard.push_back({index, 0, {2, 4}});
        return heard;
    }

    static void labelCats(ScoredProject& made, int count)
    {
        Edit edit;
        for (int index = 0; index < count; ++index)
            edit.added.events.push_back(made.eventAt(index, 0, {2, 4}));
        made.project.apply(edit);
    }

    Reporter m_reporter;

private slots:
    void aSmallCaseByHand()
    {
        ScoredProject made(1);
        made.label(0, 0, {0, 2});
        made.label(0, 0, {3, 6});
        made.label(0, 1, {8, 9});
        const auto sections = sectionsOf(made, made.model("m", {{0, 0, {0, 2}}, {0, 1, {3, 5}, 0.6F}, {0, 1, {6, 9}}}));

        const ReportTable& classes = *sections.at("classes").table;
        QCOMPARE(cellAt(classes, 0, "events"), 2);
        QCOMPARE(cellAt(classes, 0, "segment_f1").toDouble(), 4.0 / 7);
        QCOMPARE(cellAt(classes, 0, "event_f1").toDouble(), 2.0 / 3);
        QCOMPARE(cellAt(classes, 0, "error_rate").toDouble(), 0.6);
        QCOMPARE(cellAt(classes, 0, "substitutions").toDouble(), 0.4);
        QCOMPARE(cellAt(classes, 0, "deletions").toDouble(), 0.2);
        QCOMPARE(cellAt(classes, 1, "insertions").toDouble(), 4.0);
        QCOMPARE(cellAt(classes, 1, "average_precision").toDouble(), 1.0 / 3);
        QCOMPARE(cellAt(classes, 2, "error_rate").toDouble(), 5.0 / 6);
        VERIFY_CONTAINS(sections.at("classes").text, "no confidence intervals");
        QVERIFY(!sections.at("intervals").table);

        const Panel& matrix = sections.at("confusion").figure->panels.front();
        QVERIFY((matrix.cells == std::vector<std::vector<double>>{{40, 40, 20}, {0, 100, 0}, {0, 100, 0}}));

        const ReportTable& misses = *sections.at("misses").table;
        QCOMPARE(misses.rows.size(), 1U);
        QCOMPARE(cellAt(misses, 0, "finding"), "Missed");
        QCOMPARE(cellAt(misses, 0, "confused_with"), "dog");
        QCOMPARE(cellAt(misses, 0, "start").toDouble(), 3.0);
        const ReportTable& alarms = *sections.at("false-alarms").table;
        QCOMPARE(cellAt(alarms, 0, "finding"), "Found beyond its label");
        QCOMPARE(cellAt(alarms, 1, "finding"), "False alarm");
        QCOMPARE(cellAt(alarms, 1, "confused_with"), "cat");
        VERIFY_NEAR(cellAt(alarms, 1, "score").toDouble(), 0.6, 1e-6);
    }

    void theMatrixAddsUpToTheErrorRate()
    {
        constexpr int classCount = 5;
        std::mt19937 random(3);
        const auto spans = [&] {
            std::vector<SecondSpan> result(8);
            std::ranges::generate(result, [&] {
                const double start = random() % 5000 / 100.0;
                return SecondSpan{start, start + random() % 900 / 100.0};
            });
            return result;
        };
        LabelComparison comparison{.recordings = {{.sampleRate = 1, .length = 60}}, .files = {{}}};
        for (int index = 0; index < classCount; ++index)
            comparison.files[0].push_back({index, spans(), spans(), SecondSpans(spans())});

        for (const double segmentSeconds : {0.05, 1.0}) {
            std::map<QString, double> sums;
            for (const auto& [key, cell] : confusionOf(comparison, segmentSeconds)) {
                sums[key.first == key.second ? "correct"
                     : key.first == noClass  ? "I"
                     : key.second == noClass ? "D"
                                             : "S"] += cell.segments;
            }
            const DetectionScores expected = segmentScores(comparison.files, classCount, segmentSeconds);
            QVERIFY(expected.substitutions > 0);
            VERIFY_NEAR(sums["correct"], expected.total.correct, 1e-9);
            VERIFY_NEAR(sums["S"], expected.substitutions, 1e-9);
            VERIFY_NEAR(sums["D"], expected.deletions, 1e-9);
            VERIFY_NEAR(sums["I"], expected.insertions, 1e-9);
        }
    }

    void uncheckedTimeHasNoFalseAlarms()
    {
        ScoredProject made(1);
        made.label(0, 0, {0, 2});
        made.project.apply({.removed = {.checked = {{1, 1, {5000, 10'000}}}}});
        const auto sections = sectionsOf(made, made.model("m", {{0, 0, {0, 2.2}}, {0, 0, {6, 9}}}));
        QCOMPARE(sections.at("false-alarms").text, "There are none.");
    }

    void intervalsAreThoseOfTheBinomial()
    {
        // Half of 40 cats are missed, so the error rate is a binomial share, whose middle 95% is 14 to 26 of 40.
        ScoredProject made(40);
        labelCats(made, 40);
        const auto model = made.model("m", catsHeard(20));
        const auto intervalWith = [&](int seed, ScoreMeasure measure) {
            return sheetOf(made, model, {.resampling = {.seed = seed}}).lines[0].scores.at(measure).interval().value();
        };
        VERIFY_NEAR(intervalWith(1, ScoreMeasure::ErrorRate).start, 14.0 / 40, 0.026);
        VERIFY_NEAR(intervalWith(1, ScoreMeasure::ErrorRate).end, 26.0 / 40, 0.026);
        QVERIFY(intervalWith(1, ScoreMeasure::Auc).contains(0.75));
        QVERIFY(intervalWith(1, ScoreMeasure::Auc) == intervalWith(1, ScoreMeasure::Auc));
        QVERIFY(intervalWith(1, ScoreMeasure::Auc) != intervalWith(2, ScoreMeasure::Auc));
    }

    void groupsStayTogether()
    {
        ScoredProject made(10);
        labelCats(made, 10);
        made.label(0, 1, {0, 1});
        const auto model = made.model("m", catsHeard(5));
        const auto groupInto = [&](int groups) {
            for (Recording recording : made.project.recordings()) {
                recording.group = QString::number(recording.id % groups);
                made.project.saveRecording(recording);
            }
            return sheetOf(made, model);
        };
        // Each of five groups has one hit and one miss, so every resample has the same error rate.
        const ScoreSheet five = groupInto(5);
        QVERIFY((five.lines[0].scores.at(ScoreMeasure::ErrorRate).interval() == Span<double>{0.5, 0.5}));
        QVERIFY(five.lines[0].hasIntervals);
        QVERIFY(!five.lines[1].hasIntervals);
        VERIFY_CONTAINS(classSection(groupInto(4)).text,
                        "at least 5 independent recordings or groups, and these scores come from 4");
    }

    void aPairedIntervalSeesASmallSteadyGain()
    {
        ScoredProject made(40);
        labelCats(made, 40);
        const auto worse = made.model("worse", catsHeard(18));
        const auto better = made.model("better", catsHeard(25));
        const auto sections = pairSections(made.project, worse, better, Split::Validation, {}, m_reporter);
        const ReportTable& table = *sections.front().table;
        const std::size_t errorRate = table.rows.size() - 3;
        QCOMPARE(cellAt(table, errorRate, "difference").toDouble(), -7.0 / 40);
        QCOMPARE(cellAt(table, errorRate, "better"), "better");
        QCOMPARE(cellAt(table, 0, "better"), "better");
        const auto alone = [&](const FrameScoreCache& model) {
            return sheetOf(made, model).lines[0].scores.at(ScoreMeasure::ErrorRate).interval().value();
        };
        QVERIFY(alone(worse).overlaps(alone(better)));
        QCOMPARE(sections.back().table->rows.size(), 7U);
        QCOMPARE(cellAt(*sections.back().table, 0, "finding"), "Only worse misses it");

        const auto same = pairSections(made.project, worse, worse, Split::Validation, {}, m_reporter);
        QCOMPARE(cellAt(*same.front().table, 0, "better"), "Not clear");
        QCOMPARE(cellAt(*same.front().table, 0, "high"), 0.0);
    }

    void twoModelsAreTestedOnAudioThatNeitherHasLearned()
    {
        ScoredProject made(2, {"cat", "dog"}, 10, Split::Test);
        labelCats(made, 2);
        const Recording learned = made.project.recordings().front();
        const auto cheat =
            made.model("cheat", catsHeard(1), {"cat"}, {{learned.fingerprint, SampleSpans({learned.whole()})}});
        const auto sections = pairSections(made.project, made.model("m", {}), cheat, Split::Test, {}, m_reporter);
        VERIFY_CONTAINS(sections.front().text, "has learned from them: 1");
        QVERIFY(!sections.back().table);
    }

    void classesWithoutScoresAreExplained()
    {
        ScoredProject made(1, {"cat", "dog", "owl"});
        made.label(0, 0, {0, 10});
        made.label(0, 2, {0, 1});
        const auto sections = sectionsOf(made, made.model("m", {}));
        const ReportTable& classes = *sections.at("classes").table;
        VERIFY_CONTAINS(cellAt(classes, 0, "remark").toString(), "never known to be absent");
        VERIFY_CONTAINS(cellAt(classes, 1, "remark").toString(), "no event");
        VERIFY_CONTAINS(cellAt(classes, 2, "remark").toString(), "model lacks");
        QVERIFY(classes.endsInTotal);
        for (std::size_t row = 0; row < classes.rows.size(); ++row)
            QVERIFY(!cellAt(classes, row, "auc").isValid());
        QVERIFY(!cellAt(classes, 1, "segment_f1").isValid());
        QCOMPARE(cellAt(classes, 2, "segment_f1"), 0.0);
        VERIFY_CONTAINS(sections.at("roc").figure->panels.front().explanation, "no curves");
    }

    void oneClassHasNoMatrix()
    {
        ScoredProject made(1, {"cat"});
        labelCats(made, 1);
        const auto sections = sectionsOf(made, made.model("m", catsHeard(1)));
        VERIFY_CONTAINS(sections.at("confusion").figure->panels.front().explanation, "Only one class");
        QCOMPARE(cellAt(*sections.at("classes").table, 0, "auc").toDouble(), 1.0);
        QCOMPARE(cellAt(*sections.at("psds").table, 0, "value").toDouble(), 1.0);
    }

    void splitsWithoutTimesAreExplained()
    {
        ScoredProject made(1);
        const auto model = made.model("m", {});
        VERIFY_CONTAINS(sectionsOf(made, model, Split::Test).at("classes").text, "no labelled audio");
        VERIFY_CONTAINS(sectionsOf(made, model).at("psds").text, "No class has an event");
        made.project.apply({.added = {.tags = {{1, 1, true}}}});
        VERIFY_CONTAINS(sectionsOf(made, model).at("classes").text, "only tags");
    }
};

QTEST_GUILESS_MAIN(SectionsTest)
#include "sections_test.moc"
