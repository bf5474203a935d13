#include "base/error.h"
#include "support/test_support.h"
#include "workspace/analysis_page.h"
#include "workspace/report_table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

using namespace earmark;

namespace {

using Work = std::function<void(Reporter&, const BackgroundTask::Post&)>;

class CountingPage : public AnalysisPage {
public:
    explicit CountingPage(AnalysisSubject& subject) : AnalysisPage(subject) { setContent(new QWidget); }

    Work work = [](Reporter& reporter, const BackgroundTask::Post&) { reporter.note("A note."); };
    int computations = 0;

protected:
    void compute() override
    {
        ++computations;
        runInBackground(work, [this] { showContent(); });
    }
};

void spin(Reporter& reporter, const BackgroundTask::Post& /*post*/)
{
    for (;; QThread::msleep(1))
        reporter.progress("Spinning", 0.5);
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Document m_document{Project::openOrCreate(m_folder.filePath("p.earmark"))};

private slots:
    void nothingOfCancelledWorkArrives()
    {
        BackgroundTask task;
        const QSignalSpy ends(&task, &BackgroundTask::finished);
        const auto hasPosted = std::make_shared<QSemaphore>();
        QStringList arrived;
        task.start([&arrived, hasPosted](Reporter& reporter, const BackgroundTask::Post& post) {
            post([&] { arrived << "old"; });
            hasPosted->release();
            spin(reporter, post);
        });
        hasPosted->acquire();
        task.start([&](Reporter&, const BackgroundTask::Post& post) {
            post([&] { arrived << (QThread::currentThread() == thread() ? "new" : "elsewhere"); });
            throw Error("It broke.");
        });
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(arrived, QStringList("new"));
        QCOMPARE(ends, QList<QVariantList>{{"It broke."}});
    }

    void aPageComputesOnlyWhenItIsSeen()
    {
        AnalysisSubject subject(m_document);
        CountingPage page(subject);
        page.show();
        QTRY_VERIFY(page.explanation().contains("no model"));

        page.hide();
        subject.set("a", Split::Test);
        QCoreApplication::processEvents();
        QCOMPARE(page.computations, 0);
        page.show();
        subject.set("b", Split::Test);
        QTRY_VERIFY(!page.isBusy());
        QCOMPARE(page.computations, 1);
        QCOMPARE(page.explanation(), "");
        QCOMPARE(page.findChild<QLabel*>("notes")->text(), "A note.");

        auto* again = page.findChild<QPushButton*>("computeAgain");
        QVERIFY(!again->isVisible());
        m_document.addClass("dog");
        page.hide();
        page.show();
        QVERIFY(again->isVisible() && !page.isBusy());
        again->click();
        QTRY_COMPARE(page.computations, 2);
    }

    void cancellingAndFailingAreExplained()
    {
        AnalysisSubject subject(m_document);
        subject.set("a", Split::Test);
        CountingPage page(subject);
        page.work = spin;
        page.show();
        auto* cancel = page.findChild<QPushButton*>("cancelPage");
        QTRY_VERIFY(cancel->isVisible());
        cancel->click();
        QCOMPARE(page.explanation(), "Cancelled.");

        page.work = [](Reporter&, const BackgroundTask::Post&) { throw Error("It broke."); };
        page.findChild<QPushButton*>("computeAgain")->click();
        QTRY_COMPARE(page.explanation(), "It broke.");
        QVERIFY(!cancel->isVisible());
    }

    void sortedRowsKeepTheirNumbers()
    {
        using Kind = ReportColumn::Kind;
        const ReportTable scores{{{"class", "Class", Kind::Text}, {"f1", "F1", Kind::Percent}},
                                 {{"call 10", 0.09}, {"=x", QVariant()}, {"Call 2", 0.8}}};
        ReportTableView view("scores");
        view.setTable(scores);
        view.show();
        auto* table = view.findChild<QTableView*>("scores");
        const auto copied = [&] {
            view.findChild<QPushButton*>("copyTable")->click();
            return QApplication::clipboard()->text();
        };
        view.setCurrentRow(2);
        table->sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(copied(), "Class\tF1\n'=x\t–\nCall 2\t80.0%\ncall 10\t9.0%\n");
        QCOMPARE(view.currentRow(), 2);
        table->sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(copied(), "Class\tF1\ncall 10\t9.0%\nCall 2\t80.0%\n'=x\t–\n");
        table->sortByColumn(1, Qt::DescendingOrder);
        view.setTable(scores);
        QCOMPARE(copied(), "Class\tF1\nCall 2\t80.0%\ncall 10\t9.0%\n'=x\t–\n");

        const QSignalSpy choices(&view, &ReportTableView::rowChosen);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QCOMPARE(choices, QList<QVariantList>{{2}});
    }
};

QTEST_MAIN(PageTest)
#include "page_test.moc"
