#include "runs/comparison.h"
#include "runs/comparison_report.h"
#include "runs/presets.h"
#include "support/comparison_results.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

ComparedRecipe recipeOf(const QString& spec)
{
    return recipeFromSpec(
        spec, [](const RunSettings& base) { return withSettings(base, {{"steps", 7}, {"sources", "/sounds"}}); });
}

std::vector<RecipeResults> slowAndFast()
{
    const StageHistory scenes = stageWith(StageKind::Scenes, {0.1, 0.9, 0.99});
    return {{"slow",
             {resultWith({}, 0, {stageWith(StageKind::Events, {0.1, 0.3, 0.5})}),
              resultWith({}, 1, {stageWith(StageKind::Events, {0.1, 0.3, 0.2})})}},
            {"=fast|<b>",
             {resultWith({}, 0, {scenes, stageWith(StageKind::Events, {0.28, 0.78, 0.7})}),
              resultWith({}, 1, {scenes, stageWith(StageKind::Events, {0.6, 0.8, 0.9})})}}};
}

QStringList cellsOf(const ComparisonTable& table, int row)
{
    return QJsonValue(toJson(table))["cells"][row].toVariant().toStringList();
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void aSpecsOwnSettingsWinOverTheSharedOnes()
    {
        QCOMPARE(recipeOf("crnn").settings, RunSettings({.network = "crnn", .steps = 7}));
        const ComparedRecipe own = recipeOf("tl-cbrnn,steps=9, backgrounds=/a,b,name=long, slow");
        QCOMPARE(own.name, "long, slow");
        RunSettings expected = presetNamed("tl-cbrnn").settings;
        expected.steps = 9;
        expected.sources = "/sounds";
        expected.backgrounds = "/a,b";
        QCOMPARE(own.settings, expected);

        const QTemporaryDir folder;
        const ComparedRecipe file =
            recipeOf(writeFile(folder.filePath("mine.settings.json"), R"({"seed": 4})") + ",augment=no");
        QCOMPARE(file.name, "mine, augment=no");
        QCOMPARE(file.settings, RunSettings({.augment = Switch::No, .steps = 7, .seed = 4}));

        VERIFY_CONTAINS(errorFrom([] { recipeOf("cbrn"); }), "there is no preset");
        VERIFY_CONTAINS(errorFrom([] { recipeOf("cbrnn,stepz=1"); }), "cbrnn,stepz=1: there is no setting");
        VERIFY_CONTAINS(errorFrom([] { recipeOf("cbrnn,width=0.5"); }), "no width");
    }

    void settingsAndLabelsAreTheSameOnAnotherMachine()
    {
        const RunSettings here{.sources = "/here/esc10"};
        QCOMPARE(portableSettings(here),
                 portableSettings({.sources = "/there/esc10", .compute = {DeviceChoice::Cuda}}));
        QVERIFY(portableSettings(here) != portableSettings({.sources = "/here/other"}));

        const QTemporaryDir folder;
        Project project = projectWithOneEvent(folder.filePath("here.earmark"));
        QSet<QString> digests = {labelsDigest(project)};
        QVERIFY(digests.contains(labelsDigest(projectWithOneEvent(folder.filePath("there.earmark"), "b"))));
        for (const Edit& edit :
             {Edit{.added = {.tags = {{1, 1, true}}}}, Edit{.removed = {.checked = {{1, 1, {300, 400}}}}},
              Edit{.added = {.events = {{.recordingId = 1, .classId = 1, .span = {5, 6}}}}}}) {
            project.apply(edit);
            digests.insert(labelsDigest(project));
        }
        project.setSplits("a", {{{0, 400}, Split::Train}});
        digests.insert(labelsDigest(project));
        QCOMPARE(digests.size(), 5);
    }

    void theWeakestRecipeSetsTheTarget()
    {
        const ComparisonTable table =
            tabulate(slowAndFast(), {{"segment", QJsonObject{{"f1", 0.08}}}}, Split::Test, {});
        QCOMPARE(table.targets.size(), 1U);
        QCOMPARE(table.targets.front().f1, 0.38);
        QCOMPARE(cellsOf(table, 0), QStringList({"Recipe", "Runs", "Segment F1", "Error rate", "Steps to lowest loss",
                                                 "Steps to target", "Pre-training steps", "Seconds"}));
        QCOMPARE(cellsOf(table, 1),
                 QStringList({"slow", "2", "35.0 ± 21.2", "0.50 ± 0.00", "250 ± 71", "240 (1 of 2)", "–", "60 ± 0"}));
        QCOMPARE(cellsOf(table, 2).mid(2, 5),
                 QStringList({"80.0 ± 14.1", "0.50 ± 0.00", "250 ± 71", "110 ± 14", "300 ± 0"}));
        QCOMPARE(cellsOf(table, 3).first(4), QStringList({"Every class always on", "–", "8.0", "–"}));

        const Figure figure = convergenceFigure(table);
        QCOMPARE(figure.panels[0].series[1].points.size(), 1U);
        QCOMPARE(figure.panels[0].series[1].points[0].y, 110.0);
        QCOMPARE(figure.panels[1].series.size(), 4U);
        const QTemporaryDir folder;
        writeFigure(figure, folder.filePath("figure.json"));
        QVERIFY(readFigure(folder.filePath("figure.json")) == figure);
    }

    void aNamedRecipeCanSetTheTarget()
    {
        const ComparisonTable table = tabulate(slowAndFast(), {}, Split::Test, "=fast|<b>");
        QCOMPARE(table.targets.front().f1, 0.95 * 0.84);
        QCOMPARE(cellsOf(table, 1).at(5), "never");
    }

    void eachStageHasARowAndIsJudgedInItsOwnWay()
    {
        const std::vector stages = {stageWith(StageKind::Tags, {0.4, 0.8}), stageWith(StageKind::TagsOnFrames, {0.1}),
                                    stageWith(StageKind::LoudFrames, {0.2, 0.4})};
        const ComparisonTable table =
            tabulate({{"weak", {resultWith({}, 0, stages)}}, {"failed", {}}}, {}, Split::Test, {});
        QCOMPARE(cellsOf(table, 1), QStringList({"weak: Tags", "1", "80.0", "0.50", "200", "190", "–"}));
        QCOMPARE(cellsOf(table, 2).at(5), "never");
        QCOMPARE(cellsOf(table, 3).mid(4), QStringList({"200", "190", "60"}));
        QCOMPARE(cellsOf(table, 4).first(3), QStringList({"failed", "0", "–"}));
    }

    void namesStayText()
    {
        const ComparisonTable table = tabulate(slowAndFast(), {}, Split::Test, {});
        VERIFY_CONTAINS(toMarkdown(table), R"(| =fast\|\<b\> )");
        VERIFY_CONTAINS(toCsv(table), "\n'=fast|<b>,,2,0.8,0.141421,");
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
