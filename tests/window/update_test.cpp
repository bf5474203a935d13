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
        return std::ranges::find(t.document().classes(), name, &SoundClass::name)->id;
    }

    SampleSpan whistle() const { return ReviewWindow::samples(t.scenes.back().lookalikes.at(0)); }

    double alarmScoreOfWhistle() const
    {
        const Prediction& prediction = t.document().prediction();
        const auto levels = prediction.scores.at(classNamed("alarm")).levels.begin();
        const auto frameAt = [&](std::int64_t sample) { return sample * prediction.frameRate / demoSampleRate; };
        const FrameSpan frames{frameAt(whistle().start), frameAt(whistle().end)};
        return std::accumulate(levels + frames.start, levels + frames.end, 0.0) / highestScoreLevel / frames.length();
    }

    /// Presses the key, and waits for the predictions of another model. The lanes must never be blank.
    bool changesModel(const char* key) const
    {
        const QByteArray before = t.document().prediction().modelChecksum;
        bool wasBlank = false;
        const QObject listener;
        connect(&t.document(), &Document::predictionChanged, &listener,
                [&] { wasBlank |= t.document().prediction().scores.empty(); });
        ReviewWindow::type(key);
        return eventually([&] { return t.document().prediction().modelChecksum != before; }) && !wasBlank;
    }

    int doubtCount() const { return t.find<QTableView>("doubts")->model()->rowCount(); }

    ReviewWindow t{unlabelled, 12};

private slots:
    void withoutAModelTheKeyLeadsToTraining()
    {
        QVERIFY(!t.find<QAction>("revertUpdate")->isEnabled());
        ReviewWindow::type("U");
        QVERIFY(t.find<TrainingDialog>()->isVisible());
        t.find<TrainingDialog>()->close();
        ReviewWindow::activate(*t.window);
    }

    void theLearningCurveSaysWhyThereIsNone()
    {
        ReviewWindow::type("Ctrl+L");
        auto* dialog = t.find<LearningCurveDialog>();
        const auto* page = dialog->findChild<AnalysisPage*>();
        QVERIFY(page->isBusy());
        dialog->close();
        QVERIFY(!page->isBusy());
        dialog->show();
        QVERIFY(eventually([page] { return !page->isBusy(); }));
        VERIFY_CONTAINS(page->explanation(), "label");
        dialog->close();
        ReviewWindow::activate(*t.window);
    }

    void aTrainedModelAppears()
    {
        Project project = Project::open(t.projectPath);
        project.addMissingClasses({"alarm", "bird", "knocking", "spray"});
        t.document().refresh();
        Edit edit;
        for (const Recording& recording : project.recordings()) {
            const Split split = recording.id == 1 ? Split::Validation : Split::Train;
            project.setSplits(recording.fingerprint, {{recording.whole(), split}});
            if (recording.id == unlabelled)
                continue;
            for (const TimedLabel& label : t.scenes[recording.id - 1].labels)
                edit.added.events.push_back(
                    {0, recording.id, classNamed(label.className), recording.samples(label.time)});
            for (const SoundClass& soundClass : project.classes())
                edit.added.checked.push_back({recording.id, soundClass.id, recording.whole()});
        }
        project.apply(edit);
        QCOMPARE(
            QProcess::execute(programFile("earmark"), {"train", t.projectPath, "-o", t.folder.filePath("m.safetensors"),
                                                       "--steps", "120", "--batch-size", "4"}),
            0);
        t.document().refresh();
        t.document().showRecording(unlabelled);
        QVERIFY(eventually([this] { return !t.document().prediction().scores.empty(); }));
    }

    void oneKeyTeachesACorrectionAndAnotherTakesItBack()
    {
        QVERIFY(t.startQueue());
        const Passage passage = *t.queue().current();
        QCOMPARE(passage.recordingId, unlabelled);
        const QString trained = t.document().activeModelPath();
        const double before = alarmScoreOfWhistle();
        t.document().reject({{classNamed("alarm"), whistle()}});

        int picks = 0;
        const QObject listener;
        connect(&t.queue().picking(), &IndexedTask::stateChanged, &listener,
                [&] { picks += t.queue().picking().isRunning() ? 1 : 0; });
        QVERIFY2(changesModel("U"), qPrintable(t.status()));
        VERIFY_CONTAINS(t.status(), "Updated the model");
        qInfo("The whistle's alarm score went from %.2f to %.2f", before, alarmScoreOfWhistle());
        QVERIFY(alarmScoreOfWhistle() < before / 2);
        QVERIFY(eventually([this] { return !t.queue().picking().isRunning(); }));
        QCOMPARE(picks, 1);
        QCOMPARE(t.queue().current(), passage);

        QVERIFY2(changesModel("Shift+U"), qPrintable(t.status()));
        QCOMPARE(t.document().activeModelPath(), trained);
        QCOMPARE(alarmScoreOfWhistle(), before);
        QVERIFY(!t.find<QAction>("revertUpdate")->isEnabled());
        ReviewWindow::type("Shift+Q Ctrl+Z");
    }

    void theGridHoldsTheModelsOpenProposals()
    {
        t.timeline().selection.setCurrentClass(classNamed("bird"));
        ReviewWindow::type("Ctrl+G");
        QVERIFY(eventually([this] { return !t.window->grid().isSearching(); }));
        const auto open =
            std::ranges::count(t.document().prediction().proposals, classNamed("bird"), &Proposal::classId);
        QVERIFY(open > 0);
        QCOMPARE(t.window->grid().findChild<CandidateGrid*>()->count(), open);
        t.window->grid().close();
        ReviewWindow::activate(*t.window);
    }

    void aWrongLabelIsDoubtedAndKeptOrFixed()
    {
        t.document().showRecording(2);
        const RecordingLabels right = t.document().labels();
        Event wrong = *std::ranges::find_if(right.events, [&](const Event& event) {
            return event.classId == classNamed("bird") &&
                   right.present(classNamed("spray")).within(event.span).isEmpty();
        });
        wrong.classId = classNamed("spray");
        t.document().changeEvents({wrong}, {});
        t.document().showRecording(1);
        QCOMPARE(doubtCount(), 0);

        const auto isAtWrong = [&] { return t.timeline().selection.eventIds() == std::vector{wrong.id}; };
        ReviewWindow::type("Ctrl+D");
        QVERIFY(eventually(isAtWrong));
        QCOMPARE(t.played, wrong.span);
        const int doubts = doubtCount();
        ReviewWindow::type("Shift+R");
        QTest::qWait(600);
        QCOMPARE(doubtCount(), doubts - 1);
        ReviewWindow::type("Ctrl+Z");
        QVERIFY(eventually([&] { return doubtCount() == doubts; }));

        auto* table = t.find<QTableView>("doubts");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QVERIFY(isAtWrong());
        ReviewWindow::type("Shift+A");
        VERIFY_CONTAINS(t.status(), "to “bird”");
        QCOMPARE(t.stored(2), right);
    }
};

QTEST_MAIN(UpdateTest)
#include "update_test.moc"
