#include "detection/detection_dialog.h"
#include "model/model_file.h"
#include "support/field_recordings.h"
#include "workflows/prediction_cache.h"
#include "workspace/model_chooser.h"

#include "dialog_answers.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace earmark;
using namespace earmark::test;

class DetectionDialogTest : public QObject, FieldRecordings {
    Q_OBJECT

    static QString press(QWidget& window, const char* button)
    {
        QTest::mouseClick(window.findChild<QPushButton*>(button), Qt::LeftButton);
        return window.findChild<QLabel*>("message")->text();
    }

private slots:
    void goesFromFoldersToProposals()
    {
        QCoreApplication::setOrganizationName("Earmark");
        QCOMPARE(prepare(), "");
        write("season/20240601_040000.WAV", 50, 12);
        writeFile(path("season/deep/empty.wav"), "");
        Document document(Project::open(path("p.earmark")));
        const SoundClass silenced = document.classes().front();
        document.setThreshold(silenced.id, 1, readModelInfo(path("m.safetensors")).checksum);
        {
            QWidget window;
            DetectionDialog::present(document, &window);
            VERIFY_CONTAINS(press(window, "detect"), "Add a folder");
            chooseFiles({path("season")});
            press(window, "addFolder");
            VERIFY_CONTAINS(press(window, "detect"), "finished files are kept");
            QCOMPARE(press(window, "detect"), "");
            press(window, "detect");
            QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QPushButton*>("review")->isEnabled(), 60'000);
            VERIFY_CONTAINS(window.findChild<QLabel*>("message")->text(), "Files read: 1 of 2.");
            VERIFY_CONTAINS(window.findChild<QPlainTextEdit*>("faults")->toPlainText(), "deep/empty.wav: is empty");
        }
        const std::vector<TimedLabel> found = readLabelFile(path("p-detections/detections.csv")).files.at(0).labels;
        QVERIFY(!std::ranges::contains(found, silenced.name, &TimedLabel::className));

        QWidget anotherDay;
        DetectionDialog::present(document, &anotherDay);
        QTRY_VERIFY(anotherDay.findChild<QPushButton*>("review")->isEnabled());
        press(anotherDay, "review");
        QCOMPARE(std::ssize(document.recordings()), count + 1);
        QCOMPARE(document.project().importedProposals(document.recordings().back().id).size(), found.size());

        // The same model's own proposals do not double them.
        document.showRecording(document.recordings().back().id);
        QCOMPARE(run("predict p.earmark --recording 20240601_040000.WAV").code, 0);
        document.setPrediction(
            cachedPrediction(readModelInfo(path("m.safetensors")), *document.recording(), document.classes())
                .value_or(Prediction()));
        QVERIFY(!document.prediction().scores.empty());
        QCOMPARE(document.prediction().proposals.size(), found.size());
        document.undoStack().undo();
        QCOMPARE(std::ssize(document.recordings()), count);

        QVERIFY(QFile::copy(path("m.safetensors"), path("newer.safetensors")));
        Project::open(path("p.earmark")).setActiveModelPath(path("newer.safetensors"));
        document.refresh();
        DetectionDialog::present(document, &anotherDay);
        VERIFY_CONTAINS(anotherDay.findChild<ModelChooser*>()->path(), "newer");
    }
};

QTEST_MAIN(DetectionDialogTest)
#include "detection_test.moc"
