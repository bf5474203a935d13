#include "grid/candidate_grid.h"
#include "grid/grid_window.h"
#include "review/learning_curve_dialog.h"
#include "review_fixture.h"
#include "training/training_dialog.h"
#include "workflows/program_files.h"
#include "workspace/analysis_page.h"

#include <QProcess>

#include <numeric>

using namespace earmark;
using namespace earmark::test;

/// Its cases share one window and one trained model, and run in order.
class UpdateTest : public QObject {
    Q_OBJECT

    static constexpr Id unlabelled = 6;

    Id classNamed(const QString& name) const
    {
        return std::ranges::find(m_app.document().classes(), name, &SoundClass::name)->id;
    }

    SampleSpan whistle() const { return ReviewWindow::samples(m_app.scenes.back().lookalikes.at(0)); }

    double alarmScoreOfWhistle() const
    {
        const Prediction& prediction = m_app.document().prediction();
        const auto levels = prediction.scores.at(classNamed("alarm")).levels.begin();
        const auto frameAt = [&](std::int64_t sample) { return sample * prediction.frameRate / demoSampleRate; };
        const FrameSpan frames{frameAt(whistle().start), frameAt(whistle().end)};
        return std::accumulate(levels + frames.start, levels + frames.end, 0.0) / highestScoreLevel / frames.length();
    }

    /// Presses the key, and waits for the predictions of another model. The lanes must never be blank.
    bool changesModel(const char* key) const
    {
        const QByteArray before = m_app.document().prediction().modelChecksum;
        bool wasBlank = false;
        const QObject listener;
        connect(&m_app.document(), &Document::predictionChanged, &listener,
                [&] { wasBlank |= m_app.document().prediction().scores.empty(); });
        ReviewWindow::type(key);
        return eventually([&] { return m_app.document().prediction().modelChecksum != before; }) && !wasBlank;
    }

    int doubtCount() const { return m_app.find<QTableView>("doubts")->model()->rowCount(); }

    ReviewWindow m_app{unlabelled, 12};

private slots:
    void withoutAModelTheKeyLeadsToTraining()
    {
        QVERIFY(!m_app.find<QAction>("revertUpdate")->isEnabled());
        ReviewWindow::type("U");
        QVERIFY(m_app.find<TrainingDialog>()->isVisible());
        m_app.find<TrainingDialog>()->close();
        ReviewWindow::activate(*m_app.window);
    }

    void theLearningCurveSaysWhyThereIsNone()
    {
        ReviewWindow::type("Ctrl+L");
        QVERIFY(eventually([] { return qobject_cast<LearningCurveDialog*>(QApplication::activeWindow()) != nullptr; }));
        QWidget* dialog = QApplication::activeWindow();
        const auto* page = dialog->findChild<AnalysisPage*>();
        dialog->close();
        dialog->show();
        QVERIFY(page->isBusy());
        dialog->close();
        QVERIFY(!page->isBusy());
        dialog->show();
        QVERIFY(eventually([page] { return !page->isBusy(); }));
        VERIFY_CONTAINS(page->explanation(), "label");
        dialog->close();
        ReviewWindow::activate(*m_app.window);
    }

    void aTrainedModelAppears()
    {
        Project project = Project::open(m_app.projectPath);
        project.addMissingClasses({"alarm", "bird", "knocking", "spray"});
        m_app.document().refresh();
        Edit edit;
        for (const Recording& recording : project.recordings()) {
            const Split split = recording.id == 1 ? Split::Validation : Split::Train;
            project.setSplits(recording.fingerprint, {{recording.whole(), split}});
            if (recording.id == unlabelled)
                continue;
            for (const TimedLabel& label : m_app.scenes[recording.id - 1].labels)
                edit.added.events.push_back(
                    {0, recording.id, classNamed(label.className), recording.samples(label.time)});
            for (const SoundClass& soundClass : project.classes())
                edit.added.checked.push_back({recording.id, soundClass.id, recording.whole()});
        }
        project.apply(edit);
        QCOMPARE(QProcess::execute(programFile("earmark"),
                                   {"train", m_app.projectPath, "-o", m_app.folder.filePath("m.safetensors"), "--steps",
                                    "80", "--batch-size", "4"}),
                 0);
        m_app.document().refresh();
        m_app.document().showRecording(unlabelled);
        QVERIFY(eventually([this] { return !m_app.document().prediction().scores.empty(); }));
    }

    void oneKeyTeachesACorrectionAndAnotherTakesItBack()
    {
        QVERIFY(m_app.startQueue());
        const Passage passage = *m_app.queue().current();
        QCOMPARE(passage.recordingId, unlabelled);
        const QString trained = m_app.document().activeModelPath();
        const double before = alarmScoreOfWhistle();
        m_app.document().reject({{classNamed("alarm"), whistle()}});

        int picks = 0;
        const QObject listener;
        connect(&m_app.queue().picking(), &IndexedTask::stateChanged, &listener,
                [&] { picks += m_app.queue().picking().isRunning() ? 1 : 0; });
        QVERIFY2(changesModel("U"), qPrintable(m_app.status()));
        VERIFY_CONTAINS(m_app.status(), "Updated the model");
        qInfo("The whistle's alarm score went from %.2f to %.2f", before, alarmScoreOfWhistle());
        QVERIFY(alarmScoreOfWhistle() < before / 2);
        QVERIFY(eventually([this] { return !m_app.queue().picking().isRunning(); }));
        QCOMPARE(picks, 1);
        QCOMPARE(m_app.queue().current(), passage);

        QVERIFY2(changesModel("Shift+U"), qPrintable(m_app.status()));
        QCOMPARE(m_app.document().activeModelPath(), trained);
        QCOMPARE(alarmScoreOfWhistle(), before);
        QVERIFY(!m_app.find<QAction>("revertUpdate")->isEnabled());
        ReviewWindow::type("Shift+Q Ctrl+Z");
    }

    void theGridHoldsTheModelsOpenProposals()
    {
        m_app.timeline().selection.setCurrentClass(classNamed("bird"));
        ReviewWindow::type("Ctrl+G");
        QVERIFY(eventually([this] { return !m_app.window->grid().isSearching(); }));
        const auto open =
            std::ranges::count(m_app.document().prediction().proposals, classNamed("bird"), &Proposal::classId);
        QVERIFY(open > 0);
        QCOMPARE(m_app.window->grid().findChild<CandidateGrid*>()->count(), open);
        m_app.window->grid().close();
        ReviewWindow::activate(*m_app.window);
    }

    void aWrongLabelIsDoubtedAndKeptOrFixed()
    {
        m_app.document().showRecording(2);
        const RecordingLabels right = m_app.document().labels();
        Event wrong = *std::ranges::find_if(right.events, [&](const Event& event) {
            return event.classId == classNamed("bird") &&
                   right.present(classNamed("spray")).within(event.span).isEmpty();
        });
        wrong.classId = classNamed("spray");
        m_app.document().changeEvents({wrong}, {});
        m_app.document().showRecording(1);
        QCOMPARE(doubtCount(), 0);

        const auto isAtWrong = [&] { return m_app.timeline().selection.eventIds() == std::vector{wrong.id}; };
        ReviewWindow::type("Ctrl+D");
        QVERIFY(eventually(isAtWrong));
        QCOMPARE(m_app.played, wrong.span);
        const int doubts = doubtCount();
        ReviewWindow::type("Shift+R");
        QTest::qWait(600);
        QCOMPARE(doubtCount(), doubts - 1);
        ReviewWindow::type("Ctrl+Z");
        QVERIFY(eventually([&] { return doubtCount() == doubts; }));

        auto* table = m_app.find<QTableView>("doubts");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QVERIFY(isAtWrong());
        ReviewWindow::type("Shift+A");
        VERIFY_CONTAINS(m_app.status(), "now “bird”");
        QCOMPARE(m_app.stored(2), right);
    }
};

QTEST_MAIN(UpdateTest)
#include "update_test.moc"
