#include "dialog_answers.h"
#include "review_fixture.h"
#include "timeline/state/ghost_ids.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace earmark;
using namespace earmark::test;

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void mergesSettlesAndUndoes()
    {
        qunsetenv("EARMARK_AUTHOR");
        const ReviewWindow app(2, 10);
        Document& document = app.document();
        const Id dog = document.addClass("dog");
        const Id cat = document.addClass("cat");
        const QString otherPath = app.folder.filePath("bob.earmark");
        QVERIFY(QFile::copy(app.projectPath, otherPath));
        const SampleSpan bark = ReviewWindow::samples({1, 2});
        const SampleSpan howl = ReviewWindow::samples({4, 5});
        Project::open(otherPath).apply(
            {.added = {.events = {{0, 2, cat, bark, {}, {}, {}, "<b>Bob"}, {0, 1, cat, howl, {}, {}, {}, "Bob"}},
                       .checked = {{2, dog, howl}}}});

        answerNext<QInputDialog>([](QInputDialog& dialog) {
            dialog.setTextValue("Ann");
            dialog.accept();
        });
        app.find<QAction>("authorName")->trigger();
        document.showRecording(2);
        document.drawEvent(dog, bark);
        document.drawEvent(dog, howl);
        document.showRecording(1);
        const RecordingLabels before = app.stored(2);

        QString summary;
        int unusedWidth = -1;
        const auto merge = [&](bool isConfirmed) {
            chooseFiles({otherPath});
            QTimer answer;
            connect(&answer, &QTimer::timeout, [&] {
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                if (dialog == nullptr || dialog->objectName() != "mergePreview")
                    return;
                summary = dialog->findChild<QPlainTextEdit*>()->toPlainText();
                const auto* table = dialog->findChild<QTableView*>();
                unusedWidth = table->viewport()->width() - table->horizontalHeader()->length();
                isConfirmed ? dialog->findChild<QPushButton*>("merge")->click() : dialog->reject();
            });
            answer.start(10);
            app.find<QAction>("mergeCopy")->trigger();
            ReviewWindow::activate(*app.window);
        };
        merge(false);
        VERIFY_CONTAINS(summary, "New disagreements: 2");
        QCOMPARE(unusedWidth, 0);
        QVERIFY(app.stored(2) == before);

        merge(true);
        QCOMPARE(document.labels().events.at(0).author, "Bob");
        QVERIFY(app.stored(2).events.empty());
        const auto* list = app.find<QTableView>("openDisagreements");
        QVERIFY(list->isVisible());
        QCOMPARE(list->model()->rowCount(), 2);

        list->parentWidget()->setFocus();
        ReviewWindow::type("Ctrl+J");
        QCOMPARE(document.recording()->id, 2);
        QVERIFY(app.played == bark);
        QCOMPARE(app.timeline().selection.drafts().size(), 2U);
        for (const Event& ghost : app.timeline().selection.drafts())
            QCOMPARE(ghost.id, ghost.classId == dog ? myGhostId : theirGhostId);
        VERIFY_CONTAINS(app.find<QLabel>("mine")->text(), "dog, 1.000–2.000 s, by Ann");
        VERIFY_CONTAINS(app.find<QLabel>("theirs")->text(), "by <b>Bob");

        ReviewWindow::type("Alt+3 Ctrl+Z");
        QVERIFY(app.played == bark);
        ReviewWindow::type("Alt+2");
        QCOMPARE(document.labels().events.at(0).classId, cat);
        QVERIFY(app.played == howl);
        QVERIFY(!app.find<QAction>("keepBoth")->isEnabled());
        ReviewWindow::type("Alt+1");
        QCOMPARE(document.labels().events.size(), 2U);
        QCOMPARE(list->model()->rowCount(), 0);
        QVERIFY(app.timeline().selection.drafts().empty());

        ReviewWindow::type("Ctrl+Z", 2);
        QCOMPARE(list->model()->rowCount(), 2);
        ReviewWindow::type("Ctrl+Z");
        QVERIFY(document.labels() == before);
        QVERIFY(app.stored(1).events.empty());
        QCOMPARE(list->model()->rowCount(), 0);
        ReviewWindow::type("Ctrl+Y", 3);
        QCOMPARE(document.labels().events.size(), 2U);
    }
};

QTEST_MAIN(MergeTest)
#include "merge_test.moc"
