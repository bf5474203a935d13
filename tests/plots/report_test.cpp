#include "base/files.h"
#include "plots/figure_files.h"
#include "plots/report.h"
#include "plots/report_folder.h"
#include "plots/report_table.h"
#include "support/test_support.h"

#include <QDir>
#include <QJsonArray>
#include <QPointF>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

using Kind = ReportColumn::Kind;

Figure everyKind()
{
    return {{{.kind = Panel::Kind::Scatter,
              .title = "dots",
              .series = {{"=dog", "a", {{1, 2}}, Series::Role::Wrong}},
              .xRange = Span<double>{0, 4},
              .hasLogY = true},
             {.kind = Panel::Kind::Bars, .categories = {"a, b"}, .series = {{"F1", {}, {{0, 0.5, 0.25}}}}},
             {.kind = Panel::Kind::Matrix,
              .categories = {"cat"},
              .cells = {{3, 4}},
              .columnNames = {"cat", "cow"},
              .cellLabel = "Events"},
             {.kind = Panel::Kind::Matrix, .xRange = Span<double>{0, 100}, .cells = {{7, 8}}},
             {.explanation = "Too few points."}},
            2};
}

ReportTable scores()
{
    return {{{"class", "Class", Kind::Text}, {"f1", "F1", Kind::Percent}}, {{"<b>=x</b>", 0.125}, {"=y", qQNaN()}}};
}

ReportFiles contentsOf(const QString& folder)
{
    ReportFiles files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        files[file.fileName()] = readWholeFile(file.filePath(), largestReportFile);
    return files;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

    Reporter m_quiet;

private slots:
    void aFigureSurvivesItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("figure.json");
        Figure figure = everyKind();
        writeFigure(figure, path);
        QVERIFY(readFigure(path) == figure);

        figure.panels[2].cells[0][1] = qQNaN();
        writeFigure(figure, path);
        QVERIFY(std::isnan(readFigure(path).panels[2].cells[0][1]));

        writeFile(path, R"({"panels": [{"kind": "matrix", "cells": [[1, 2], [3]]}]})");
        VERIFY_CONTAINS(errorFrom([&] { readFigure(path); }), "differ in length");
    }

    void numbersAreForPrograms()
    {
        QCOMPARE(toCsv(everyKind()), "panel,series,part,x,y,deviation,role,value\n"
                                     "dots,'=dog,a,1,2,,wrong,\n"
                                     ",F1,,\"a, b\",0.5,0.25,plain,\n"
                                     ",Events,,cat,cat,,,3\n,Events,,cow,cat,,,4\n"
                                     ",,,25,0,,,7\n,,,75,0,,,8\n");
        QCOMPARE(toCsv(scores()), "class,f1\n<b>=x</b>,0.125\n'=y,\n");
        const QJsonArray rows = toJson(scores())["rows"].toArray();
        QCOMPARE(rows[0]["f1"].toDouble(), 0.125);
        QVERIFY(rows[1]["f1"].isNull());
    }

    void aRangeIsShownBrieflyAndWrittenInFull()
    {
        const ReportTable table{{{"f1", "CI", ReportColumn::Kind::Percent, true}},
                                {{QPointF(0.1234, 0.5)}, {QVariant()}}};
        QCOMPARE(cellText(cellOf(table, 0, 0), ReportColumn::Kind::Percent), "12–50");
        QCOMPARE(toCsv(table), "f1_low,f1_high\n0.1234,0.5\n,\n");
    }

    void aReportStandsAlone()
    {
        const QTemporaryDir folder;
        const Report report{"<script>title",
                            {{"model", "Model", "a&b"}},
                            {"<i>note"},
                            {{"all", "\"All\"", "<u>text", scores(), everyKind()}, {"none", "None", "One class."}}};
        QCOMPARE(writeReport(report, folder.filePath("new/report"), m_quiet),
                 folder.filePath("new/report/report.html"));
        const ReportFiles files = contentsOf(folder.filePath("new/report"));
        QCOMPARE(files.keys().join(' '),
                 "all-table.csv all-table.json all.csv all.json all.pdf all.png report.html report.json");
        QVERIFY(files["all.pdf"].startsWith("%PDF"));

        const QByteArray page = files["report.html"];
        QVERIFY(page.contains("data:image/png;base64," + files["all.png"].toBase64()));
        for (const char* shown : {"&lt;script&gt;title", "a&amp;b", "alt=\"&quot;All&quot;\"", "12.5%", "One class."})
            QVERIFY2(page.contains(shown), shown);
        for (const char* markup : {"<script", "<b>", "<i>", "<u>", "http:", "https:"})
            QVERIFY2(!page.contains(markup), markup);
    }

    void anEarlierReportGoesAndOtherFilesStay()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.csv"), "mine");
        replaceReport(folder.path(), {{"report.html", "1"}, {"old.csv", "1"}, {"both.csv", "1"}}, {});
        replaceReport(folder.path(), {{"report.html", "2"}, {"both.csv", "2"}}, {});
        ReportFiles files = contentsOf(folder.path());
        QVERIFY(files.remove("report.json"));
        QCOMPARE(files, (ReportFiles{{"both.csv", "2"}, {"mine.csv", "mine"}, {"report.html", "2"}}));
    }

    void aFileThatIsNotItsOwnStopsIt_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"old.csv", "new.csv", "report.html", "report.json"})
            QTest::newRow(name) << name;
    }

    void aFileThatIsNotItsOwnStopsIt()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        replaceReport(folder.path(), {{"report.html", "1"}, {"old.csv", "1"}}, {});
        writeFile(folder.filePath(name), "mine");
        const ReportFiles before = contentsOf(folder.path());
        const auto replace = [&] { replaceReport(folder.path(), {{"report.html", "2"}, {"new.csv", "2"}}, {}); };
        VERIFY_CONTAINS(errorFrom(replace), name + ": ");
        QCOMPARE(contentsOf(folder.path()), before);
        QCOMPARE(errorFrom([&] { requireReportFolder(folder.path()); }).isEmpty(), name == "new.csv");
    }

    void aSummaryCannotClaimFilesElsewhere()
    {
        const QTemporaryDir folder;
        const QString inner = folder.filePath("inner");
        replaceReport(inner, {{"a.csv", "same"}}, {});
        writeFile(folder.filePath("a.csv"), "same");
        writeFile(inner + "/report.json", contentsOf(inner)["report.json"].replace("a.csv", "../a.csv"));
        replaceReport(inner, {{"b.csv", "2"}}, {});
        QVERIFY(QFile::exists(folder.filePath("a.csv")));
        VERIFY_CONTAINS(errorFrom([&] { requireReportFolder(folder.filePath("a.csv/below")); }), "is a file");
    }

    void aFailedDrawingLeavesTheEarlierReport()
    {
        const QTemporaryDir folder;
        replaceReport(folder.path(), {{"report.html", "1"}}, {});
        const ReportFiles before = contentsOf(folder.path());
        const Figure ragged{{{.kind = Panel::Kind::Matrix, .cells = {{1, 2}, {3}}}}};
        const Report report{.sections = {{.name = "good", .figure = everyKind()}, {.name = "bad", .figure = ragged}}};
        VERIFY_CONTAINS(errorFrom([&] { writeReport(report, folder.path(), m_quiet); }), "differ in length");
        QCOMPARE(contentsOf(folder.path()), before);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
