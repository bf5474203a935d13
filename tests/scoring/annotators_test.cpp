#include "base/files.h"
#include "scoring/score_report.h"
#include "support/scored_project.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

class AnnotatorsTest : public QObject {
    Q_OBJECT

    std::vector<ReportSection> sectionsOf(const ScoredProject& made, const AnnotatorChoice& choice)
    {
        return annotatorSections(compareAnnotators(made.project, choice, m_reporter), {}, m_reporter);
    }

    Reporter m_reporter;

private slots:
    void authorsAreComparedNearTheirEvents()
    {
        ScoredProject made(2, {"cat", "dog"}, 600);
        made.label(0, 0, {40, 42}, "a");
        made.label(0, 0, {40, 42}, "b");
        made.label(0, 0, {50, 53}, "a");
        made.label(0, 1, {50, 53}, "b");
        made.label(0, 0, {500, 502}, "a");
        made.label(1, 0, {0, 2}, "a");
        made.label(0, 0, {44, 48}, "c");
        QCOMPARE(authorsOf(made.project, m_reporter), QStringList({"a", "b", "c"}));

        const auto sections = sectionsOf(made, {"a", "b"});
        VERIFY_CONTAINS(sections[0].text, "over the 73 s");
        VERIFY_CONTAINS(sections[0].text, "within 30 s");
        QCOMPARE(cellAt(*sections[0].table, 0, "events"), 2);
        QCOMPARE(cellAt(*sections[0].table, 2, "event_f1").toDouble(), 0.5);
        QCOMPARE(cellAt(*sections[0].table, 2, "substitutions").toDouble(), 0.6);
        QCOMPARE(sections[2].table->rows.size(), 2U);
        QCOMPARE(cellAt(*sections[2].table, 0, "finding"), "Only a");
        QCOMPARE(cellAt(*sections[2].table, 0, "confused_with"), "dog");

        QCOMPARE(cellAt(*sectionsOf(made, {"a", "b", {}, true})[0].table, 0, "events"), 3);
    }

    void anotherProjectIsMatchedByContentAndClassName()
    {
        ScoredProject made(2, {"cat", "dog"});
        made.label(0, 1, {1, 2});
        made.label(0, 1, {7, 8});
        made.label(0, 0, {1, 2});
        ScoredProject other(3, {"dog", "owl"});
        Recording renamed = other.project.recordings().front();
        renamed.name = "elsewhere.wav";
        other.project.saveRecording(renamed);
        other.label(0, 0, {1, 2});
        other.project.apply({.removed = {.checked = {{1, 1, {5000, 10'000}}}}});
        const QByteArray before = readWholeFile(other.project.path(), 1 << 24);

        const auto sections = sectionsOf(made, {.secondPath = other.project.path()});
        VERIFY_CONTAINS(cellAt(*sections[0].table, 0, "remark").toString(), "no time in which both");
        QCOMPARE(cellAt(*sections[0].table, 1, "events"), 1);
        QCOMPARE(cellAt(*sections[0].table, 2, "segment_f1").toDouble(), 1.0);
        VERIFY_CONTAINS(sections[0].text, "over the 15 s");
        VERIFY_CONTAINS(sections[0].text, "lacks them: owl");
        VERIFY_CONTAINS(sections[0].text, "lacks them: 1");
        QVERIFY(readWholeFile(other.project.path(), 1 << 24) == before);
    }

    void aCompleteTableCoversTheFilesThatItLists()
    {
        ScoredProject made(3, {"cat", "dog"}, 100);
        for (const int recording : {0, 1, 2})
            made.label(recording, 0, {90, 92});
        const QString table =
            writeFile(made.at("other.tsv"), "filename\tonset\toffset\tevent_label\nr0.wav\t90\t92\tcat\nr1.wav\n");
        const auto sections = sectionsOf(made, {.secondPath = table});
        QCOMPARE(cellAt(*sections[0].table, 0, "event_f1").toDouble(), 2.0 / 3);
        QCOMPARE(cellAt(*sections[2].table, 0, "recording"), "r1.wav");
        QCOMPARE(made.project.labels(1).events.size(), 1U);

        const QString track = writeFile(made.at("r2.txt"), "1.0\t2.0\tdog\n");
        VERIFY_CONTAINS(sectionsOf(made, {.secondPath = track})[0].text, "over the 32 s");
        VERIFY_CONTAINS(sectionsOf(made, {.secondPath = track, .isWhole = true})[0].text, "over the 100 s");
    }

    void badChoicesAreExplained()
    {
        ScoredProject made(2);
        made.label(0, 0, {0, 1}, "a");
        made.label(1, 0, {0, 1}, "b");
        VERIFY_CONTAINS(sectionsOf(made, {"a", "b"}).front().text, "no time that both a and b have looked at");
        const auto refusal = [&](const AnnotatorChoice& choice) {
            return errorFrom([&] { sectionsOf(made, choice); });
        };
        VERIFY_CONTAINS(refusal({"a", "z"}), "its authors are: a, b");
        VERIFY_CONTAINS(refusal({"a", "a"}), "different authors");
        VERIFY_CONTAINS(refusal({"a"}), "Name two authors");
        VERIFY_CONTAINS(refusal({.secondPath = made.project.path()}), "same project");
        VERIFY_CONTAINS(refusal({.secondPath = made.at("gone.earmark")}), "gone.earmark");
        QVERIFY(!QFile::exists(made.at("gone.earmark")));
        VERIFY_CONTAINS(refusal({.secondPath = made.at("gone.tsv")}), "gone.tsv");
        VERIFY_CONTAINS(refusal({.secondPath = writeFile(made.at("r0.txt"), "900\t901\tcat\n")}), "lasts only");
    }
};

QTEST_GUILESS_MAIN(AnnotatorsTest)
#include "annotators_test.moc"
