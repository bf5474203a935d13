#include "audio/wav_writer.h"
#include "base/files.h"
#include "dialog_answers.h"
#include "exchange/import_dialog.h"
#include "labels/label_files.h"
#include "project/bulk_edits.h"
#include "project/splits.h"
#include "runs/training_plan.h"
#include "support/test_support.h"
#include "synthesis/demo_scene.h"
#include "timeline/lanes/lanes_view.h"
#include "training/training_dialog.h"
#include "window/project_window.h"
#include "window/welcome_window.h"
#include "workflows/recording_files.h"

#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <qcustomplot.h>

#include <numeric>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int patienceMilliseconds = 240'000;

ProjectWindow* openProjectWindow()
{
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<ProjectWindow*>(widget))
            return window;
    }
    return nullptr;
}

} // namespace

/// Its cases are the steps of one visit to the real window, and run in order.
class LoopTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* find(const char* name = nullptr) const
    {
        return m_window->findChild<Widget*>(name);
    }

    void press(const char* button) const { QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton); }
    Document& document() const { return m_window->document(); }
    Id alarm() const { return document().classes().front().id; }
    QCustomPlot* plot() const { return find<QWidget>("liveCurves")->findChild<QCustomPlot*>(); }

    FrameSpan whistleFrames() const
    {
        const int rate = document().prediction().frameRate;
        return {std::lround(m_whistle.start * rate) + 2, std::lround(m_whistle.end * rate) - 2};
    }

    double alarmScoreOfWhistle() const
    {
        const auto levels = document().prediction().scores.at(alarm()).levels.begin();
        const FrameSpan frames = whistleFrames();
        return std::accumulate(levels + frames.start, levels + frames.end, 0.0) / highestScoreLevel / frames.length();
    }

    void startTraining(int steps) const
    {
        press("openTraining");
        find<QSpinBox>("steps")->setValue(steps);
        find<QSpinBox>("batch-size")->setValue(4);
        press("start");
    }

    void trainAndWait() const
    {
        const QString before = document().activeModelPath();
        startTraining(300);
        QTRY_VERIFY_WITH_TIMEOUT(!find<TrainingDialog>()->isTraining(), patienceMilliseconds);
        QVERIFY2(document().activeModelPath() != before, qPrintable(find<QLabel>("status")->text()));
        QCOMPARE(plot()->graph(0)->dataCount(), 300);
        QTest::keyClick(find<TrainingDialog>(), Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!document().prediction().scores.empty(), patienceMilliseconds);
    }

    QTemporaryDir m_folder;
    ProjectWindow* m_window = nullptr;
    SecondSpan m_whistle;
    double m_scoreBefore = 0;

private slots:
    void theDemoOpensFromTheWelcomeWindow()
    {
        WelcomeWindow welcome;
        welcome.show();
        QTest::mouseClick(welcome.findChild<QPushButton*>("demo"), Qt::LeftButton);
        m_window = openProjectWindow();
        QVERIFY(m_window != nullptr && !welcome.isVisible());
        QCOMPARE(document().classes().size(), 4U);
        QVERIFY(!document().labels().events.empty());
        find<QAction>("nextUnchecked")->trigger();
        QCOMPARE(document().recording()->name, "to-review-1.wav");
        delete m_window;
    }

    void anEmptyProjectSaysWhyItCannotTrain()
    {
        WelcomeWindow welcome;
        chooseFiles({m_folder.filePath("loop")});
        QTest::mouseClick(welcome.findChild<QPushButton*>("newProject"), Qt::LeftButton);
        m_window = openProjectWindow();
        QVERIFY(m_window != nullptr);
        press("openTraining");
        QTRY_VERIFY_WITH_TIMEOUT(!find<QPushButton>("start")->isEnabled(), patienceMilliseconds);
        VERIFY_CONTAINS(find<QListWidget>("findings")->item(0)->text(), "no labelled event");
        find<TrainingDialog>()->close();
    }

    void audioAndLabelsComeInThroughTheMenus()
    {
        LabelTable table;
        QStringList paths;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            const DemoScene scene = synthesiseDemoScene(seed, 12, false);
            table.files.push_back({QString("%1.wav").arg(seed), scene.labels});
            paths.append(m_folder.filePath(table.files.back().fileName));
            writeWav(paths.back(), scene.samples, demoSampleRate);
        }
        writeLabelFile(table, "dcase", m_folder.filePath("labels.tsv"));

        QString complaint;
        chooseFiles(paths + QStringList{writeFile(m_folder.filePath("broken.wav"), "not audio")});
        answerNext<QMessageBox>([&](QMessageBox& box) {
            complaint = box.text();
            box.accept();
        });
        find<QAction>("addRecordings")->trigger();
        VERIFY_CONTAINS(complaint, "broken.wav: ");
        QCOMPARE(find<QTableView>("recordings")->model()->rowCount(), 6);

        chooseFiles({m_folder.filePath("labels.tsv")});
        answerNext<ImportDialog>([](ImportDialog& dialog) { dialog.accept(); });
        find<QAction>("importLabels")->trigger();
        document().undoStack().undo();
        QVERIFY(document().classes().empty());
        document().undoStack().redo();
        QCOMPARE(document().labels().events.size(), table.files.front().labels.size());
    }

    void aCommandBesideTheWindowShowsUp()
    {
        const DemoScene scene = synthesiseDemoScene(9, 12, true);
        m_whistle = scene.lookalikes.at(0);
        writeWav(m_folder.filePath("review.wav"), scene.samples, demoSampleRate);
        Reporter quiet;
        addRecordings(document().project().path(), {m_folder.filePath("review.wav")}, {.split = Split::Train}, quiet);
        document().refresh();
        auto* list = find<QTableView>("recordings");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(6, 0)).center());
        QCOMPARE(document().recording()->name, "review.wav");
    }

    void aRunDrawsItsCurveLiveAndCanBeKilled()
    {
        startTraining(100'000);
        QTRY_VERIFY_WITH_TIMEOUT(plot()->graph(0)->dataCount() >= 3, patienceMilliseconds);
        press("stop");
        press("stop");
        QVERIFY(!find<TrainingDialog>()->isTraining());
        QVERIFY(document().activeModelPath().isEmpty());
        QVERIFY(QFile::exists(m_folder.filePath("loop-models/compact.checkpoint")));
    }

    void theFirstModelTakesTheWhistleForAnAlarm()
    {
        trainAndWait();
        m_scoreBefore = alarmScoreOfWhistle();
        QVERIFY2(m_scoreBefore > 0.6, qPrintable(QString::number(m_scoreBefore)));
        QVERIFY(document().labels() == RecordingLabels());

        auto* table = find<QTreeWidget>("classScores");
        QTRY_COMPARE_WITH_TIMEOUT(table->topLevelItemCount(), 4, patienceMilliseconds);
        QCOMPARE(table->topLevelItem(0)->text(0), "alarm");
        QVERIFY(QLocale().toDouble(table->topLevelItem(0)->text(1)) > 0.95);
    }

    void aRejectionReachesTheTrainingTargets()
    {
        const auto absentFramesOfWhistle = [this]() -> std::int64_t {
            const Project project = Project::open(document().project().path());
            const Clip last = planTraining(project, proposedSplits(project), {}).training.back();
            const FrameSpan frames{whistleFrames().start - last.firstFrame, whistleFrames().end - last.firstFrame};
            return last.recording->name == "review.wav" ? last.classes[0].absent.within(frames).length() : 0;
        };
        QCOMPARE(absentFramesOfWhistle(), 0);

        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window));
        auto* lanes = find<LanesView>("lanes");
        const SampleSpan whistle = document().recording()->samples(m_whistle);
        QTest::mouseClick(lanes, Qt::LeftButton, {}, lanes->proposalPoint(alarm(), (whistle.start + whistle.end) / 2));
        QTest::keyClick(lanes, Qt::Key_R);
        QCOMPARE(absentFramesOfWhistle(), whistleFrames().length());
    }

    void retrainingChangesTheScoresThere()
    {
        const auto hasLearnedFromReview = [this] {
            return readModelInfo(document().activeModelPath())
                .learnedFrom.contains(document().recording()->fingerprint);
        };
        QVERIFY(!hasLearnedFromReview());
        trainAndWait();
        QVERIFY(hasLearnedFromReview());
        qInfo("The whistle's alarm score went from %.2f to %.2f", m_scoreBefore, alarmScoreOfWhistle());
        QVERIFY(alarmScoreOfWhistle() < m_scoreBefore / 3);
        // It has not merely forgotten the class.
        QVERIFY(std::ranges::max(document().prediction().scores.at(alarm()).levels) > highestScoreLevel / 2);
    }

    void removingEveryRecordingStopsTheScoring()
    {
        writeWav(m_folder.filePath("unscored.wav"), synthesiseDemoScene(20, 3, false).samples, demoSampleRate);
        Reporter quiet;
        const Id unscored =
            addRecordings(document().project().path(), {m_folder.filePath("unscored.wav")}, {}, quiet).firstRecording;
        document().refresh();
        document().showRecording(unscored);
        const PredictionLoader loader(document());
        QVERIFY(loader.isWaiting());
        document().perform(recordingRemoval(document().project(), document().recordings()), {});
        QVERIFY(document().recordings().empty() && !loader.isWaiting());
    }

    void theWindowNeverLoadsLibTorch()
    {
        if (!QFile::exists("/proc/self/maps"))
            QSKIP("This system does not list a process's libraries");
        const QByteArray libraries = readWholeFile("/proc/self/maps", 1 << 24);
        QVERIFY(libraries.contains("libQt6Widgets") && !libraries.contains("libtorch"));
    }

    void cleanupTestCase() { delete m_window; }
};

QTEST_MAIN(LoopTest)
#include "loop_test.moc"
