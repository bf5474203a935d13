#include "labels/label_files.h"
#include "metrics/table_comparison.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

FileLabels fileWith(const QString& name, const QString& className = "dog")
{
    return {name, {{{1, 2}, className}}};
}

DetectionCounts eventCounts(const TableComparison& comparison)
{
    return eventScores(comparison.files, comparison.classes.size()).total;
}

TableComparison comparePublished(const QString& reference, const QString& estimate)
{
    return compareTables(readLabelFile(referencePath("metrics/" + reference)),
                         readLabelFile(referencePath("metrics/" + estimate)));
}

double rate(std::int64_t errors, const DetectionScores& scores)
{
    return static_cast<double>(errors) / static_cast<double>(scores.total.reference);
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void theReferenceDecidesWhatIsScored()
    {
        const TableComparison comparison =
            compareTables({{fileWith("audio/a.wav"), fileWith("b.wav", "cat"), fileWith("c.wav", "")}},
                          {{fileWith("z.wav", "owl"), fileWith("c.wav", "bat"), fileWith("a.flac")}});
        QCOMPARE(comparison.classes, (QStringList{"bat", "cat", "dog"}));
        QCOMPARE(comparison.files.size(), 3U);
        QCOMPARE(comparison.files[0].at(0).classIndex, 2);
        QCOMPARE(eventCounts(comparison).reference, 2);
        QCOMPARE(eventCounts(comparison).estimated, 2);
        QCOMPARE(eventCounts(comparison).correct, 1);
        QCOMPARE(comparison.notes.size(), 3);
        VERIFY_CONTAINS(comparison.notes[0], "nothing found: 1, such as \"b.wav\"");
        VERIFY_CONTAINS(comparison.notes[1], "left out: 1, such as \"z.wav\"");
        VERIFY_CONTAINS(comparison.notes[2], "1 in the reference and 0 in the estimate");
    }

    void singleFilesPairWithoutAName()
    {
        const LabelTable named{{fileWith("a.wav")}};
        const LabelTable unnamed{{fileWith("")}};
        QCOMPARE(eventCounts(compareTables(named, unnamed)).correct, 1);
        QCOMPARE(eventCounts(compareTables(unnamed, named)).correct, 1);
        QCOMPARE(compareTables(unnamed, unnamed).notes, QStringList());
        const LabelTable two{{fileWith("a.wav"), fileWith("b.wav")}};
        VERIFY_CONTAINS(errorFrom([&] { compareTables(two, unnamed); }), "names no recording");
    }

    void anEmptyEstimateFindsNothing()
    {
        const LabelTable reference{{fileWith("a.wav"), fileWith("b.wav")}};
        for (const LabelTable& estimate : {LabelTable{}, LabelTable{{FileLabels{}}}}) {
            const TableComparison comparison = compareTables(reference, estimate);
            QCOMPARE(eventCounts(comparison).reference, 2);
            QCOMPARE(comparison.notes.size(), 1);
        }
    }

    void doubtfulNamesAreErrors()
    {
        const LabelTable one{{fileWith("x.wav")}};
        const LabelTable two{{fileWith("a/x.wav"), fileWith("b/x.wav")}};
        VERIFY_CONTAINS(errorFrom([&] { compareTables(two, one); }), "\"x.wav\" fits both \"a/x.wav\" and \"b/x.wav\"");
        VERIFY_CONTAINS(errorFrom([&] { compareTables(one, two); }), "\"x.wav\" fits both");
        VERIFY_CONTAINS(errorFrom([&] { compareTables(one, {{fileWith("y.wav")}}); }), "no file of the estimate");
        VERIFY_CONTAINS(errorFrom([&] { compareTables({}, one); }), "lists no file");
    }

    void theBetterNameWins()
    {
        const LabelTable estimate{{fileWith("old/x.wav", "cat"), fileWith("x.wav")}};
        const TableComparison comparison = compareTables({{fileWith("x.wav")}}, estimate);
        QCOMPARE(comparison.classes, QStringList{"dog"});
        VERIFY_CONTAINS(comparison.notes.join(' '), "old/x.wav");
    }

    void tagsAreScoredAgainstTagsOrEvents()
    {
        const LabelTable strong{{fileWith("a.wav", "dog"), fileWith("b.wav", "cat"), {"c.wav"}}};
        const LabelTable weak{{{"a.wav", {}, {"dog", "owl", "dog"}}, {"b.wav", {}, {"owl"}}, {"c.wav"}}};
        const TableComparison comparison = compareTables(strong, weak);
        QCOMPARE(comparison.classes, QStringList({"cat", "dog", "owl"}));
        QVERIFY(comparison.files.empty());
        const TaggingScores scores = taggingScores(comparison.clips, 3);
        QCOMPARE(scores.clips, 3);
        QCOMPARE(scores.total.precision(), 1.0 / 3);
        QCOMPARE(scores.total.recall(), 0.5);
        QCOMPARE(taggingScores(compareTables(weak, strong).clips, 3).total.precision(), 0.5);

        const TableComparison mixed = compareTables({{strong.files[0], weak.files[1]}}, strong);
        QCOMPARE(mixed.files.size(), 1U);
        VERIFY_CONTAINS(mixed.notes.join(' '), "only for tagging: 1");
    }

    void notesWhenNoClassIsShared()
    {
        const TableComparison comparison = compareTables({{fileWith("a.wav", "Dog")}}, {{fileWith("a.wav", "dog")}});
        VERIFY_CONTAINS(comparison.notes.join(' '), "share no class");
    }

    void givesThePublishedScoreForTut()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto tut = comparePublished("tut/street_fold1_reference.txt", "tut/street_fold1_detected.txt");
        VERIFY_NEAR(segmentScores(tut.files, tut.classes.size(), 1).errorRate().value(), 1.0616698292220115, 1e-15);
    }

    void givesThePublishedScoresForDesed()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const TableComparison desed = comparePublished("desed/reference.tsv", "desed/predictions.csv");
        QCOMPARE(desed.files.size(), 1168U);

        const DetectionScores segments = segmentScores(desed.files, desed.classes.size(), 1);
        VERIFY_NEAR(100 * segments.total.f1(), 75.47, 0.005);
        VERIFY_NEAR(100 * segments.total.precision(), 80.01, 0.005);
        VERIFY_NEAR(100 * segments.total.recall(), 71.41, 0.005);
        VERIFY_NEAR(100 * segments.macroF1(), 69.35, 0.005);
        VERIFY_NEAR(segments.errorRate().value(), 0.38, 0.005);
        VERIFY_NEAR(rate(segments.substitutions, segments), 0.09, 0.005);
        VERIFY_NEAR(rate(segments.deletions, segments), 0.20, 0.005);
        VERIFY_NEAR(rate(segments.insertions, segments), 0.09, 0.005);

        DetectionScores events = eventScores(desed.files, desed.classes.size());
        VERIFY_NEAR(100 * events.total.f1(), 40.95, 0.005);
        VERIFY_NEAR(events.errorRate().value(), 1.03, 0.005);
        VERIFY_NEAR(rate(events.substitutions, events), 0.02, 0.005);
        VERIFY_NEAR(rate(events.deletions, events), 0.61, 0.005);
        VERIFY_NEAR(rate(events.insertions, events), 0.39, 0.005);

        // sed_eval 0.2.1 gives the same on these files. The report lacks one pair whose onset is exactly on the collar.
        VERIFY_NEAR(100 * events.macroF1(), 39.87, 0.005);
        --events.total.correct;
        --events.byClass.at(desed.classes.indexOf("Running_water")).correct;
        VERIFY_NEAR(100 * events.total.f1(), 40.92, 0.005);
        VERIFY_NEAR(100 * events.macroF1(), 39.83, 0.005);
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
