#include "base/files.h"
#include "dialog_answers.h"
#include "runs/presets.h"
#include "runs/run_files.h"
#include "support/test_support.h"
#include "timeline/state/timeline_state.h"
#include "timeline/timeline_panel.h"
#include "training/run_list_model.h"
#include "training/settings_form.h"
#include "training/training_dialog.h"
#include "window/project_window.h"
#include "workflows/demo_project.h"

#include <QClipboard>
#include <QLockFile>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <qcustomplot.h>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int patience = 120'000;
using Column = RunListModel::Column;

void answer(QMessageBox::StandardButton button)
{
    answerNext<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

} // namespace

/// Its cases are the steps of one visit to the training dialog, and run in order.
class RunsTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* find(const char* name = nullptr) const
    {
        return m_window->findChild<Widget*>(name);
    }

    void press(const char* button) const { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); }
    bool canPress(const char* button) const { return find<QPushButton>(button)->isEnabled(); }
    TrainingDialog& dialog() const { return *find<TrainingDialog>(); }
    SettingsForm& form() const { return *find<SettingsForm>(); }
    RunFiles files(const QString& name) const { return RunFiles(modelFolder(m_project) + '/' + name + ".safetensors"); }
    int pointsOf(const char* plot) const
    {
        return find<QWidget>(plot)->findChild<QCustomPlot*>()->graph(0)->dataCount();
    }

    QModelIndex rowOf(const QString& name) const
    {
        const QAbstractItemModel* runs = find<QTableView>("runs")->model();
        return runs->match(runs->index(0, Column::Name), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
    }

    QString cell(const QString& name, Column column = Column::State) const
    {
        return rowOf(name).siblingAtColumn(column).data().toString();
    }

    void select(const QString& name) const
    {
        QTRY_VERIFY(rowOf(name).isValid());
        find<QTableView>("runs")->setCurrentIndex(rowOf(name));
    }

    void start(const RunSettings& settings) const
    {
        dialog().showNewRun();
        form().setSettings(settings);
        press("start");
    }

    void openWindow()
    {
        m_window.reset();
        m_window = std::make_unique<ProjectWindow>(Project::open(m_project));
        m_window->show();
    }

    /// A GPU would finish it before it could be stopped.
    RunSettings m_short{.network = "crnn", .steps = 50, .batchSize = 2, .compute = {DeviceChoice::Cpu}};
    QTemporaryDir m_folder;
    QString m_project;
    std::unique_ptr<ProjectWindow> m_window;

private slots:
    void initTestCase()
    {
        Reporter quiet;
        m_project = createDemoProject(m_folder.filePath("it's <b>$HOME %1"), quiet);
        openWindow();
        find<QAction>("train")->trigger();
    }

    void everySettingSurvivesTheForm()
    {
        for (const Preset& preset : presets()) {
            find<QComboBox>("preset")->setCurrentText(preset.title);
            QVERIFY(form().settings() == preset.settings);
            QCOMPARE(find<QWidget>("width")->isEnabled(),
                     preset.settings.network == "resglu-se" || preset.settings.isCompact());
            QCOMPARE(find<QWidget>("previewScenes")->isVisible(), preset.settings.pretrain);
        }
        for (const SettingName& setting : settingNames())
            QVERIFY2(form().findChild<QWidget*>(setting.name) != nullptr, qPrintable(setting.name));

        const RunSettings odd{.network = "glu",
                              .width = 0.125,
                              .sampleRate = 44100,
                              .recipe = Recipe::Tagging,
                              .augment = Switch::No,
                              .steps = mostTrainingSteps,
                              .batchSize = 3,
                              .learningRate = 2.5e-7,
                              .medianSeconds = 0.3,
                              .seed = 2'000'000'001,
                              .freeze = true,
                              .pretrain = true,
                              .sources = m_folder.filePath("sounds"),
                              .backgrounds = m_folder.filePath("rain"),
                              .snr = Span<double>{-3, 15},
                              .pretrainSteps = 7,
                              .compute = {DeviceChoice::Cpu, true}};
        writeSettingsFile(odd, m_folder.filePath("in.json"));
        chooseFiles({m_folder.filePath("in.json")});
        press("loadSettings");
        chooseFiles({m_folder.filePath("out.json")});
        press("saveSettings");
        QVERIFY(readSettingsFile(m_folder.filePath("out.json")) == odd);

        find<QComboBox>("model")->setCurrentText("crnn");
        QCOMPARE(form().settings().width, 1.0);
    }

    void theCopiedCommandSurvivesAShell()
    {
        form().setSettings({.network = "cbrnn", .seed = 4, .pretrain = true, .snr = Span<double>{-3, 15}});
        press("copyCommand");
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + QApplication::clipboard()->text()});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAll()).trimmed().split('\n'),
                 QStringList({"earmark", "train", m_project, "-o", files("tl-cbrnn").model, "--model=cbrnn", "--seed=4",
                              "--pretrain", "--snr=-3:15"}));
    }

    void theCheckCountsLabelsAndAnObstacleDisablesStart()
    {
        form().setSettings({.steps = 5, .batchSize = 2, .init = m_folder.filePath("none.safetensors")});
        QTRY_VERIFY_WITH_TIMEOUT(!canPress("start"), patience);
        VERIFY_CONTAINS(find<QListWidget>("findings")->item(0)->text(), "none.safetensors");

        form().setSettings({.steps = 5, .batchSize = 2});
        QTRY_VERIFY_WITH_TIMEOUT(canPress("start"), patience);
        VERIFY_CONTAINS(find<QLabel>("estimate")->text(), "Events (5 steps)");

        Document& document = m_window->document();
        const QAbstractItemModel* amounts = find<QTableView>("labelledTime")->model();
        const auto trainingEvents = [&] { return amounts->index(0, 1).data().toString().section(' ', 0, 0).toInt(); };
        const int before = trainingEvents();
        QCOMPARE(amounts->rowCount(), 4);
        document.drawEvent(document.classes().front().id, {0, 1000});
        QTRY_COMPARE_WITH_TIMEOUT(trainingEvents(), before + 1, patience);
        document.undoStack().undo();
    }

    void runsQueueAndAQueuedOneCanBeRemoved()
    {
        start({.network = "cbrnn", .steps = 100'000, .batchSize = 2});
        start({.network = "cbrnn", .steps = 5, .batchSize = 2});
        start(m_short);
        QTRY_COMPARE(cell("crnn"), "Queued (2)");
        QCOMPARE(cell("cbrnn"), "Running");
        select("cbrnn-2");
        answer(QMessageBox::Yes);
        press("deleteRun");
        QCOMPARE(runStatus(files("cbrnn-2").model), RunStatus::Absent);
        QCOMPARE(cell("crnn"), "Queued (1)");
    }

    void closingTheWindowKeepsTheRunAndTheQueue()
    {
        QTRY_VERIFY_WITH_TIMEOUT(pointsOf("liveCurves") >= 2, patience);
        answer(QMessageBox::Yes);
        QVERIFY(m_window->close());
        openWindow();
        find<QAction>("models")->trigger();
        QTRY_COMPARE(cell("cbrnn"), "Stopped");
        QCOMPARE(cell("crnn"), "Not started");
        QVERIFY(!dialog().isTraining());
    }

    void aStoppedRunKeepsItsBestAndResumes()
    {
        select("crnn");
        press("resume");
        QTRY_VERIFY_WITH_TIMEOUT(pointsOf("liveCurves") >= 22, patience);
        press("stop");
        QTRY_COMPARE_WITH_TIMEOUT(cell("crnn"), "Stopped", patience);
        QTRY_COMPARE(cell("crnn", Column::Active), "✓");
        QCOMPARE(readModelInfo(files("crnn").model).training["is_finished"], false);

        QTRY_VERIFY(canPress("resume"));
        press("resume");
        QTRY_COMPARE_WITH_TIMEOUT(cell("crnn"), "Finished", patience);
        const ModelInfo model = readModelInfo(files("crnn").model);
        QCOMPARE(model.training["steps_run"], 50);
        QCOMPARE(cell("crnn", Column::SegmentF1),
                 QLocale().toString(100 * model.training["validation_f1"].toDouble(), 'f', 1));
        QVERIFY(find<QWidget>("storedCurves")->isVisible() && pointsOf("storedCurves") >= 10);
    }

    void aFailureShowsItsMessageAndTheQueueGoesOn()
    {
        start({.network = "cbrnn", .init = m_folder.filePath("none.safetensors")});
        select("cbrnn");
        press("resume");
        QTRY_COMPARE_WITH_TIMEOUT(cell("cbrnn-2"), "Failed", patience);
        VERIFY_CONTAINS(find<QLabel>("status")->text(), "none.safetensors: no such file");
        QCOMPARE(cell("cbrnn"), "Running");
        press("stop");
        press("stop");
        QVERIFY(!dialog().isTraining());
        QTRY_COMPARE(cell("cbrnn"), "Stopped");
        QCOMPARE(m_window->document().activeModelPath(), files("crnn").model);
    }

    void theListShowsDamagedAndLockedRuns()
    {
        writeFile(files("broken").model, "not a model");
        QLockFile lock(files("cbrnn").stem + ".lock");
        QVERIFY(lock.lock());
        QTRY_COMPARE(cell("cbrnn"), "Running elsewhere");
        select("cbrnn");
        QVERIFY(!canPress("resume") && !canPress("deleteRun"));
        select("broken");
        QCOMPARE(cell("broken"), "Damaged");
        VERIFY_CONTAINS(find<QPlainTextEdit>("runDetails")->toPlainText(), "is not a model file");
    }

    void anAddedModelBecomesActiveAndDeletingSparesOthers()
    {
        Model model = readModel(files("crnn").model);
        const Recording& unlabelled = m_window->document().recordings().back();
        model.info.pseudoLabels = {{"gone", {0, 100}, "alarm", 0.7},
                                   {unlabelled.fingerprint, unlabelled.samples({5, 10}), "knocking", 0.9}};
        writeModel(model, m_folder.filePath("crnn.safetensors"));
        chooseFiles({m_folder.filePath("crnn.safetensors")});
        press("addModel");
        QTRY_COMPARE(cell("crnn-2"), "Finished");
        press("setActive");
        QCOMPARE(m_window->document().activeModelPath(), files("crnn-2").model);

        select("crnn");
        press("reuseSettings");
        QVERIFY(form().settings() == m_short);
        dialog().showRuns();
        answer(QMessageBox::Yes);
        press("deleteRun");
        QCOMPARE(QDir(modelFolder(m_project)).entryList({"crnn*"}), QStringList{"crnn-2.safetensors"});
    }

    void aPseudoLabelOpensItsPlaceAndChangesNothing()
    {
        const QByteArray before = readWholeFile(m_project, 1 << 24);
        select("crnn-2");
        press("showPseudoLabels");
        auto* table = find<QTableView>("pseudoLabels");
        QVERIFY(table->isVisible());
        QCOMPARE(table->model()->rowCount(), 2);
        find<QComboBox>("pseudoLabelClass")->setCurrentText("knocking (1)");
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(table->model()->index(0, 1).data(), "0:05–0:10");

        table->setCurrentIndex(table->model()->index(0, 0));
        const QSignalSpy plays(find<QAction>("play"), &QAction::triggered);
        QTest::keyClick(table, Qt::Key_Return);
        const Recording* shown = m_window->document().recording();
        QCOMPARE(shown->name, "to-review-3.wav");
        QVERIFY(find<TimelinePanel>()->state().selection.range() == shown->samples({5, 10}));
        QCOMPARE(plays.size(), 1);
        QVERIFY(readWholeFile(m_project, 1 << 24) == before);
    }

    void cleanupTestCase() { m_window.reset(); }
};

QTEST_MAIN(RunsTest)
#include "runs_test.moc"
