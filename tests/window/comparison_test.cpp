#include "comparison/comparison_dialog.h"
#include "runs/presets.h"
#include "support/comparison_results.h"
#include "support/test_support.h"

#include "dialog_answers.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace earmark;
using namespace earmark::test;

class ComparisonDialogTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheRunsThatHaveFinished()
    {
        const QTemporaryDir folder;
        Document document(projectWithOneEvent(folder.filePath("p.earmark")));
        writeComparisonResult(resultWith(presetNamed("crnn").settings, 0, {stageWith(StageKind::Events, {0.2, 0.6})},
                                         labelsDigest(document.project())),
                              writeFile(folder.filePath("p-comparison/results/made elsewhere.json"), ""));

        ComparisonDialog dialog(document, nullptr);
        dialog.show();
        auto* table = dialog.findChild<QTreeWidget*>("comparisonTable");
        QVERIFY(!table->isVisible());
        dialog.findChild<QCheckBox*>("tl-cbrnn")->click();
        dialog.findChild<QSpinBox*>("seeds")->setValue(1);

        // The project has nothing to train on, so the run of cbrnn fails.
        QString error;
        answerNext<QMessageBox>([&](QMessageBox& box) {
            error = box.text();
            box.accept();
        });
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!error.isEmpty(), 60'000);
        VERIFY_CONTAINS(error, "cbrnn, seed 0: ");
        QVERIFY(table->isVisible());
        QCOMPARE(table->topLevelItemCount(), 3);
        QCOMPARE(table->topLevelItem(0)->text(2), "60.0");
        QCOMPARE(table->topLevelItem(2)->text(2), "40.0");

        const QImage picture(folder.filePath("p-comparison/convergence.png"));
        QCOMPARE(picture.width(), 2250);
        QVERIFY(!picture.allGray());

        const ComparisonDialog again(document, nullptr);
        QCOMPARE(again.findChild<QTreeWidget*>("comparisonTable")->topLevelItemCount(), 3);
    }
};

QTEST_MAIN(ComparisonDialogTest)
#include "comparison_test.moc"
