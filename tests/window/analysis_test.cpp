#include "base/files.h"
#include "dialog_answers.h"
#include "figures/figure_view.h"
#include "model/model_file.h"
#include "runs/loss_section.h"
#include "support/test_support.h"
#include "timeline/state/timeline_state.h"
#include "timeline/timeline_panel.h"
#include "window/project_window.h"
#include "workflows/demo_project.h"
#include "workflows/program_files.h"
#include "workspace/analysis_page.h"
#include "workspace/analysis_window.h"
#include "workspace/model_chooser.h"

#include <QJsonDocument>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

/// Its cases are the steps of one visit to the analysis window, and run in order.
class AnalysisTest : public QObject {
    Q_OBJECT

    AnalysisWindow& analysis() const { return m_window->analysis(); }
    QString model(const QString& name) const { return modelFolder(m_project) + '/' + name + ".safetensors"; }

    void saveWithLoss(const QString& name, double loss) const
    {
        Model copy = readModel(model("first"));
        copy.info.history = toJson({{.bestStep = 2, .losses = {{1, 3}, {2, loss}}, .validations = {{2, loss, 0.5}}}});
        writeModel(copy, model(name));
    }

    QTemporaryDir m_folder;
    QString m_project;
    std::unique_ptr<ProjectWindow> m_window;

private slots:
    void initTestCase()
    {
        Reporter quiet;
        m_project = createDemoProject(m_folder.path(), quiet);
        QDir().mkpath(modelFolder(m_project));
        m_window = std::make_unique<ProjectWindow>(Project::open(m_project));
        m_window->show();
    }

    void theFirstModelIsTakenWhenItArrives()
    {
        m_window->findChild<QAction*>("analyse")->trigger();
        const auto* page = qobject_cast<AnalysisPage*>(analysis().showPage("Loss Curves"));
        QTRY_VERIFY(page->explanation().contains("no model"));
        QVERIFY(!analysis().findChild<QPushButton*>("exportReport")->isEnabled());

        QCOMPARE(QProcess::execute(programFile("earmark"), {"train", m_project, "-o", model("first"), "--model", "crnn",
                                                            "--steps", "2", "--batch-size", "2", "--device", "cpu"}),
                 0);
        m_window->document().refresh();
        QCOMPARE(analysis().subject().modelPath(), model("first"));
        QTRY_VERIFY(!page->isBusy() && page->explanation().isEmpty());
    }

    void lossesOfTickedRunsAreOverlaid()
    {
        saveWithLoss("second", 0.25);
        const QWidget* page = analysis().showPage("Loss Curves");
        auto* runs = page->findChild<QListWidget*>("lossRuns");
        QTRY_COMPARE(runs->count(), 2);
        runs->item(1)->setCheckState(Qt::Checked);
        const Figure& figure = page->findChild<FigureView*>()->figure();
        QCOMPARE(figure.panels.size(), 2U);
        QCOMPARE(figure.panels[0].series.size(), 2U);
        QVERIFY(figure.panels[0].series[1] == (Series{"second", {}, {{1, 3}, {2, 0.25}}}));
        QVERIFY(figure.panels[1].series.back() == (Series{"second", "best step", {{2, 0.25}}, Series::Role::Marker}));
    }

    void aLongStageIsPooledAndEachKindHasARow()
    {
        StageHistory scenes{.kind = StageKind::Scenes};
        for (int step = 1; step <= 160; ++step)
            scenes.losses.push_back({step, step % 2 == 0 ? 1.0 : 3.0});
        const ReportSection section = lossSection({{"a", {{.losses = {{1, 1}}}}}, {"b", {scenes}}, {"bare", {}}});
        const std::vector<Panel>& panels = section.figure->panels;
        QCOMPARE(panels.size(), 4U);
        QCOMPARE(panels[0].series.at(0).points.size(), 80U);
        QVERIFY(panels[0].series[0].points.back() == (FigurePoint{160, 2}));
        VERIFY_CONTAINS(panels[1].explanation, "not validated");
        VERIFY_CONTAINS(section.text, "no history of their training: bare");
    }

    void aPlaceIsShownAndPlayed()
    {
        const Recording last = m_window->document().recordings().back();
        const QSignalSpy plays(m_window->findChild<QAction*>("play"), &QAction::triggered);
        analysis().subject().openPlace(last.id + 1, last.samples({1, 2}));
        analysis().subject().openPlace(last.id, last.samples({1, 2}));
        QCOMPARE(m_window->document().recording()->id, last.id);
        QVERIFY(m_window->findChild<TimelinePanel*>()->state().selection.range() == last.samples({1, 2}));
        QCOMPARE(plays.size(), 1);
    }

    void undoAndRedoWorkThere()
    {
        const Id added = m_window->document().addClass("hiccup");
        analysis().present();
        QVERIFY(QTest::qWaitForWindowActive(&analysis()));
        QTest::keyClick(&analysis(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_window->document().findClass(added) == nullptr);
        QTest::keyClick(&analysis(), Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(m_window->document().findClass(added) != nullptr);
    }

    void theReportIsAboutWhatIsChosen()
    {
        chooseFiles({m_folder.path()});
        analysis().findChild<QPushButton*>("exportReport")->click();
        QTRY_VERIFY_WITH_TIMEOUT(analysis().findChild<QPushButton*>("openReport")->isVisible(), 300'000);
        const QDir report(m_folder.filePath("first-validation-report"));
        const auto summary = QJsonDocument::fromJson(readWholeFile(report.filePath("report.json"), 1 << 20));
        QCOMPARE(summary["split"].toString(), "validation");
        QVERIFY(readWholeFile(report.filePath("losses-table.csv"), 1 << 20).contains("second,Events,0,2,0.25,0.5,"));
    }

    void aRefusedCommandLeavesNothing()
    {
        const QString folder = m_folder.filePath("refused");
        const QString own = writeFile(m_folder.filePath("taken/report.html"), "mine");
        const QList<std::pair<QStringList, QString>> cases = {
            {{model("absent"), "-o", folder}, "absent.safetensors: no such file"},
            {{model("first"), "-o", folder, "--run", m_project}, m_project},
            {{model("first"), "-o", folder, "--split", "all"}, "--split"},
            {{model("first"), "-o", m_project}, "is a file"},
            {{model("first"), "-o", QFileInfo(own).path()}, "would be overwritten"}};
        for (const auto& [arguments, cause] : cases) {
            QProcess command;
            command.start(programFile("earmark"), QStringList{"analyze", m_project} + arguments);
            QVERIFY(command.waitForFinished());
            QCOMPARE(command.exitCode(), 1);
            VERIFY_CONTAINS(QString(command.readAllStandardError()), cause);
        }
        QVERIFY(!QFileInfo::exists(folder));
        QCOMPARE(readWholeFile(own, 10), "mine");
    }

    void theRunsPageOpensItsModelAndAChangedFileIsNoticed()
    {
        analysis().close();
        m_window->findChild<QAction*>("models")->trigger();
        auto* runs = m_window->findChild<QTableView*>("runs");
        QTRY_COMPARE(runs->model()->rowCount(), 2);
        runs->selectRow(0);
        m_window->findChild<QPushButton*>("analyseRun")->click();
        QVERIFY(analysis().isVisible());
        QCOMPARE(analysis().subject().modelPath(), model("second"));

        const QSignalSpy changes(&analysis().subject(), &AnalysisSubject::changed);
        saveWithLoss("second", 0.125);
        QTRY_COMPARE(changes.size(), 1);
    }

    void itFitsASmallScreenAndClosesWithTheProject()
    {
        const QSize least = analysis().minimumSizeHint();
        QVERIFY2(least.width() <= 1340 && least.height() <= 680, qPrintable(QDebug::toString(least)));
        m_window->close();
        QVERIFY(!analysis().isVisible());
    }

    void cleanupTestCase() { m_window.reset(); }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
