#include "base/files.h"
#include "exchange/export_dialog.h"
#include "exchange/import_dialog.h"
#include "exchange/label_exchange.h"
#include "labels/label_files.h"
#include "support/test_support.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTimer>

using namespace earmark;
using namespace earmark::test;

namespace {

QPushButton* okButton(const QDialog& dialog)
{
    return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

QString textOf(const QDialog& dialog, const char* label)
{
    return dialog.findChild<QLabel*>(label)->text();
}

/// The summary's lines that count something.
QString summaryOf(const QDialog& dialog)
{
    const QStringList counts = textOf(dialog, "counts").split('\n');
    const QStringList fates = textOf(dialog, "fates").split('\n');
    QStringList lines;
    for (qsizetype index = 0; index < counts.size(); ++index) {
        if (counts[index] != "0")
            lines.append(counts[index] + ' ' + fates.value(index));
    }
    return lines.join("; ");
}

/// One tab of the import dialog, brought to the front.
class Page {
public:
    Page(const QDialog& dialog, const char* name) : m_page(dialog.findChild<QWidget*>(name))
    {
        dialog.findChild<QTabWidget*>()->setCurrentWidget(m_page);
    }

    QTableView* view() const { return m_page->findChild<QTableView*>(); }
    QString cell(int row, int column) const { return view()->model()->index(row, column).data().toString(); }
    void click(const char* name) const { m_page->findChild<QAbstractButton*>(name)->click(); }
    void filter(const QString& text) const { QTest::keyClicks(m_page->findChild<QLineEdit*>("filter"), text); }

    void select(int row) const
    {
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {},
                          view()->visualRect(view()->model()->index(row, 0)).center());
    }

    void assign(int row, const QString& name) const
    {
        select(row);
        auto* target = m_page->findChild<QComboBox*>("target");
        target->setFocus();
        target->setEditText(name);
        QTest::keyClick(target, Qt::Key_Return);
    }

private:
    QWidget* m_page;
};

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder->filePath(name); }

    QString table(const QString& name, const QByteArray& rows) const
    {
        return writeFile(at(name), "filename\tonset\toffset\tevent_label\n" + rows);
    }

    void addRecordings(const QStringList& names)
    {
        Project project = Project::openOrCreate(at("p.earmark"));
        project.transaction([&] {
            for (const QString& name : names)
                project.saveRecording({0, name, at(name), "", name.toLatin1(), 8000, 1, 80'000});
        });
        m_document = std::make_unique<Document>(std::move(project));
        m_document->showRecording(1);
    }

    /// Acts on the next modal dialog of that kind, and cancels it if it is still open then.
    template <typename Dialog>
    void answerNext(const std::function<void(Dialog&)>& answer)
    {
        auto* timer = new QTimer(m_document.get());
        connect(timer, &QTimer::timeout, [timer, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                answer(*dialog);
                if (dialog->isVisible())
                    dialog->reject();
            }
        });
        timer->start(10);
    }

    QString import(const QStringList& paths, const std::function<void(ImportDialog&)>& answer)
    {
        answerNext<ImportDialog>(answer);
        return importLabelsInteractively(*m_document, paths, nullptr);
    }

    QString exportTo(const QString& name, const std::function<void(ExportDialog&)>& answer)
    {
        answerNext<ExportDialog>(answer);
        answerNext<QFileDialog>([&](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(at(name));
            static_cast<QDialog&>(dialog).accept();
        });
        return exportLabelsInteractively(*m_document, nullptr);
    }

    static void acceptAtOnce(ImportDialog& dialog) { dialog.accept(); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Document> m_document;

private slots:
    void init()
    {
        QLocale::setDefault(QLocale::c());
        m_folder = std::make_unique<QTemporaryDir>();
        addRecordings({"a.wav", "b.wav"});
    }

    void anImportIsOneStepOfUndoAndAddsNothingTwice()
    {
        const QString path = table("t.tsv", "a.wav\t1\t2\tdog\nb.wav\t1\t2\tcat\n");
        QCOMPARE(import({path}, [](ImportDialog&) {}), "");
        QVERIFY(m_document->project().classes().empty());

        VERIFY_CONTAINS(import({path}, acceptAtOnce), "2 imported as events");
        QCOMPARE(m_document->progressOf(2).checkedFraction, 1.0);
        import({path}, [](ImportDialog& dialog) {
            QTRY_COMPARE(summaryOf(dialog), "2 already there; 2 rows in all");
            dialog.accept();
        });
        QCOMPARE(m_document->undoStack().count(), 1);
        m_document->undoStack().undo();
        QVERIFY(m_document->classes().empty() && m_document->labels().events.empty());
    }

    void theSummaryFollowsEachChoice()
    {
        m_document->addClass("dog");
        table("in/t.tsv", "a.wav\t1\t2\tdog\na.wav\t3\t4\tpuppy\na.wav\t5\t6\tcar\nz.wav\t1\t2\tdog\n");
        writeFile(at("in/notes.txt"), "Windy all day.\n");
        writeFile(at("in/a.txt"), "7\t8\tdog\n\\\t100\t200\n");
        import({at("in")}, [](ImportDialog& dialog) {
            QTRY_COMPARE(summaryOf(dialog), "4 to import as events; 1 without a recording; 5 rows in all");
            QCOMPARE(dialog.findChild<QTabWidget*>()->currentWidget()->objectName(), "files");
            QCOMPARE(Page(dialog, "rows").cell(0, 4), "100 to 200 Hz");
            auto* isComplete = dialog.findChild<QCheckBox*>("isComplete");
            QCOMPARE(isComplete->checkState(), Qt::PartiallyChecked);

            const Page files(dialog, "files");
            QCOMPARE(files.cell(0, 1), "audacity");
            VERIFY_CONTAINS(files.cell(1, 3), "line 1");
            files.select(0);
            files.click("skip");
            QCOMPARE(isComplete->checkState(), Qt::Checked);
            isComplete->click();

            const Page recordings(dialog, "recordings");
            recordings.assign(2, "no such.wav");
            QCOMPARE(recordings.cell(2, 3), "No recording has this name");
            recordings.assign(2, "b.wav");

            const Page classes(dialog, "classes");
            QCOMPARE(classes.cell(2, 2), "puppy (new class)");
            classes.assign(2, "dog");
            classes.select(0);
            classes.click("skip");
            QTRY_COMPARE(summaryOf(dialog), "3 to import as events; 2 skipped by choice; 5 rows in all");
            classes.click("restore");
            classes.assign(0, "traffic");
            QTRY_COMPARE(summaryOf(dialog), "4 to import as events; 1 skipped by choice; 5 rows in all");
            QCOMPARE(Page(dialog, "rows").cell(4, 5), "dog in b.wav");
            QVERIFY(dialog.isVisible());
            okButton(dialog)->click();
        });
        QCOMPARE(m_document->classes().size(), 2U);
        QCOMPARE(m_document->classes().back().name, "traffic");
        QCOMPARE(m_document->labels().events.size(), 3U);
        QCOMPARE(m_document->progressOf(2).events, 1);
        QVERIFY(m_document->labels().checked.empty());
    }

    void detectionsWaitForReview()
    {
        import({writeFile(at("a.BirdNET.results.txt"), "0\t3\towl\t0.75\n")}, [](ImportDialog& dialog) {
            auto* asLabels = dialog.findChild<QCheckBox*>("asLabels");
            QVERIFY(asLabels->isVisible());
            asLabels->click();
            QTRY_COMPARE(summaryOf(dialog), "1 to import as events; 1 rows in all");
            asLabels->click();
            QVERIFY(!dialog.findChild<QCheckBox*>("isComplete")->isEnabled());
            dialog.accept();
        });
        QCOMPARE(m_document->prediction().proposals.size(), 1U);
        QVERIFY(m_document->labels() == RecordingLabels());
    }

    void timesInAnotherUnitCannotBeImported()
    {
        import({writeFile(at("a.txt"), "1000\t2000\tdog\n")}, [](ImportDialog& dialog) {
            QTRY_VERIFY(!okButton(dialog)->isEnabled());
            VERIFY_CONTAINS(Page(dialog, "recordings").cell(0, 3), "in seconds?");
        });
    }

    void oneAmongTenThousandRecordingsIsFound()
    {
        QStringList names;
        QByteArray rows;
        for (int index = 0; index < 10'000; ++index) {
            names.append(QString("r%1.wav").arg(index));
            rows += (index == 7777 ? "typo.wav" : names.back().toLatin1()) + "\t1\t2\tdog\n";
        }
        addRecordings(names);
        import({table("t.tsv", rows)}, [](ImportDialog& dialog) {
            const Page recordings(dialog, "recordings");
            recordings.click("onlyFaults");
            QCOMPARE(recordings.view()->model()->rowCount(), 1);
            recordings.assign(0, "r7777.wav");
            recordings.click("onlyFaults");
            recordings.filter("r99");
            QCOMPARE(recordings.view()->model()->rowCount(), 111);
            recordings.view()->selectAll();
            recordings.click("skip");
            QTRY_COMPARE_WITH_TIMEOUT(summaryOf(dialog),
                                      "9889 to import as events; 111 skipped by choice; 10000 rows in all", 60'000);
            dialog.accept();
        });
        QCOMPARE(m_document->progressOf(3 + 7777).events, 1);
    }

    void anExportSaysWhatItLosesFirst()
    {
        import({writeFile(at("a.txt"), "1\t2\tdog\n\\\t100\t200\n3\t4\tcat\n"), table("t.tsv", "b.wav\t1\t2\tdog\n")},
               acceptAtOnce);
        const QString message = exportTo("out.tsv", [this](ExportDialog& dialog) {
            auto* losses = dialog.findChild<QPlainTextEdit*>("losses");
            QTRY_VERIFY(losses->toPlainText().contains("bands"));
            VERIFY_CONTAINS(losses->toPlainText(), "not fully checked: 1");
            QVERIFY(!textOf(dialog, "description").isEmpty() && !QFile::exists(at("out.tsv")));

            dialog.findChild<QPushButton*>("noClasses")->click();
            QVERIFY(!okButton(dialog)->isEnabled());
            dialog.findChild<QListWidget*>("classes")->item(0)->setCheckState(Qt::Checked);
            dialog.findChild<QComboBox*>("scope")->setCurrentIndex(1);
            QTRY_VERIFY(okButton(dialog)->isEnabled());
            QVERIFY(!losses->toPlainText().contains("bands"));
            okButton(dialog)->click();
        });
        VERIFY_CONTAINS(message, "Events: 1.");
        const LabelTable written = readLabelFile(at("out.tsv"));
        QCOMPARE(written.files.size(), 1U);
        QCOMPARE(written.files.front().labels.at(0).className, "cat");
    }

    void aFormatForOneRecordingMakesAFolder()
    {
        import({table("t.tsv", "a.wav\t1\t2\tdog\nb.wav\t1\t2\tcat\n")}, acceptAtOnce);
        exportTo("out", [](ExportDialog& dialog) {
            auto* format = dialog.findChild<QComboBox*>("format");
            format->setCurrentIndex(static_cast<int>(labelFormatNames().indexOf("audacity")));
            QTRY_VERIFY(okButton(dialog)->isEnabled());
            okButton(dialog)->click();
        });
        QCOMPARE(QDir(at("out")).entryList(QDir::Files), QStringList({"a.txt", "b.txt"}));
        QCOMPARE(ExportDialog(*m_document, nullptr).format(), "audacity");
    }
};

QTEST_MAIN(DialogsTest)
#include "dialogs_test.moc"
