#include "figures/figure_view.h"
#include "runs/run.h"
#include "scoring_pages/annotators_page.h"
#include "scoring_pages/curves_page.h"
#include "scoring_pages/score_pages.h"
#include "support/scored_project.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/evaluation.h"
#include "workspace/model_chooser.h"
#include "workspace/report_table_view.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

using namespace earmark;
using namespace earmark::test;

class PagesTest : public QObject {
    Q_OBJECT

    using Opened = std::pair<Id, SampleSpan>;

    template <typename Page>
    Page& open()
    {
        auto* page = new Page(*m_subject);
        m_page.reset(page);
        page->resize(1300, 800);
        page->show();
        settle();
        return *page;
    }

    void settle()
    {
        QVERIFY(QTest::qWaitFor([this] { return !m_page->isBusy(); }, 60'000));
    }

    template <typename Widget>
    Widget& child(const QString& name = {}) const
    {
        return *m_page->findChild<Widget*>(name);
    }

    static const ReportTable& tableOf(const QTableView& view)
    {
        return qobject_cast<ReportTableView*>(view.parentWidget())->table();
    }

    QVariant cell(const QString& table, std::size_t row, const QString& key) const
    {
        return cellAt(tableOf(child<QTableView>(table)), row, key);
    }

    static void clickRow(QTableView& view, int row)
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
    }

    /// The precision-recall point of that recall with the best precision.
    void clickRecall(double recall)
    {
        auto& figure = child<FigureView>();
        const auto& points = figure.figure().panels[1].series[0].points;
        const auto index = static_cast<int>(std::ranges::find(points, recall, &FigurePoint::x) - points.begin());
        QVERIFY(index < std::ssize(points));
        QTest::mouseClick(figure.canvas(), Qt::LeftButton, {}, figure.positionOf({1, 0, index}));
        settle();
    }

    void openProject(const QString& path, const QString& modelPath)
    {
        m_page.reset();
        m_subject.reset();
        m_document = std::make_unique<Document>(Project::open(path));
        m_subject = std::make_unique<AnalysisSubject>(*m_document);
        m_subject->set(modelPath, Split::Validation);
        m_opened.clear();
        connect(m_subject.get(), &AnalysisSubject::placeChosen, this,
                [this](Id recordingId, SampleSpan span) { m_opened.emplace_back(recordingId, span); });
    }

    void openMade() { openProject(m_made->project.path(), m_made->at("m.safetensors")); }

    std::unique_ptr<ScoredProject> m_made;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<AnalysisSubject> m_subject;
    std::unique_ptr<AnalysisPage> m_page;
    std::vector<Opened> m_opened;

private slots:
    // One cat is found. The other scores 0.3, and is taken for a dog. There is also a false dog.
    void init()
    {
        m_made = std::make_unique<ScoredProject>(2);
        m_made->label(0, 0, {0, 2}, "a");
        m_made->label(1, 0, {3, 5}, "a");
        m_made->model("m", {{0, 0, {0, 2}}, {1, 0, {3, 5}, 0.303F}, {1, 1, {3, 5}, 0.6F}, {0, 1, {6, 9}}});
        openMade();
    }

    void cleanup() { m_page.reset(); }

    void aRowLeadsToItsSounds()
    {
        open<ScoresPage>();
        QCOMPARE(cell("classes", 0, "segment_f1").toDouble(), 2.0 / 3);
        QCOMPARE(tableOf(child<QTableView>("places")).rows.size(), 3U);
        clickRow(child<QTableView>("classes"), 0);
        QCOMPARE(cell("places", 0, "confused_with"), "dog");
        QCOMPARE(cell("places", 1, "finding"), "Found");
        clickRow(child<QTableView>("places"), 0);
        QTest::keyClick(&child<QTableView>("places"), Qt::Key_Down);
        QTest::keyClick(&child<QTableView>("places"), Qt::Key_Return);
        QVERIFY((m_opened == std::vector<Opened>{{2, {3000, 5000}}, {1, {0, 2000}}}));
    }

    void editsAndTheSegmentLengthRefreshTheTable()
    {
        open<ScoresPage>();
        clickRow(child<QTableView>("classes"), 1);
        VERIFY_CONTAINS(child<QLabel>("placesHeading").text(), "no event in this split");
        m_document->perform({.added = {.events = {m_made->eventAt(0, 1, {6, 7})}}}, "Draw");
        QCoreApplication::processEvents();
        QCOMPARE(m_page->explanation(), "");
        settle();
        QCOMPARE(cell("classes", 1, "segment_f1").toDouble(), 2.0 / 6);
        VERIFY_CONTAINS(child<QLabel>("placesHeading").text(), "“dog”");

        child<QComboBox>("segment").setCurrentText("10 s");
        settle();
        QCOMPARE(cell("classes", 1, "segment_f1").toDouble(), 2.0 / 3);
        m_document->undoStack().undo();
        settle();
        QCOMPARE(cell("classes", 1, "events"), 0);
    }

    void aPointSetsTheThresholdInOneStep()
    {
        open<CurvesPage>();
        clickRecall(1);
        QCOMPARE(child<QComboBox>("class").currentText(), "cat");
        QCOMPARE(m_document->undoStack().count(), 0);
        QCOMPARE(cell("places", 0, "finding"), "Missed");

        clickRecall(1);
        QCOMPARE(m_document->undoStack().count(), 1);
        QCOMPARE(m_document->classes()[0].threshold, 0.3);
        QCOMPARE(m_document->classes()[0].thresholdModel, readModelInfo(m_subject->modelPath()).checksum);
        QCOMPARE(child<QDoubleSpinBox>("threshold").value(), 0.3);
        QCOMPARE(cell("places", 0, "finding"), "Found");

        m_document->undoStack().undo();
        settle();
        QCOMPARE(child<QDoubleSpinBox>("threshold").value(), 0.5);
        QTest::keyClick(&child<QDoubleSpinBox>("threshold"), Qt::Key_Up);
        settle();
        QCOMPARE(m_document->classes()[0].threshold, 0.505);
        child<QPushButton>("resetThreshold").click();
        QVERIFY(m_document->classes()[0].thresholdModel.isEmpty());
    }

    void noThresholdIsChosenOnTheTestSplit()
    {
        for (const Recording& recording : m_made->project.recordings())
            m_made->project.setSplits(recording.fingerprint, {{recording.whole(), Split::Test}});
        openMade();
        open<CurvesPage>();
        VERIFY_CONTAINS(m_page->explanation(), "validation split has no labelled audio");
        m_subject->set(m_subject->modelPath(), Split::Test);
        settle();
        child<QComboBox>("class").setCurrentText("cat");
        clickRecall(1);
        QCOMPARE(m_document->undoStack().count(), 0);
        QVERIFY(!child<QDoubleSpinBox>("threshold").isEnabled());
        VERIFY_CONTAINS(child<QLabel>("curveText").text(), "would fit the test labels");

        child<QComboBox>("class").setCurrentText("dog");
        VERIFY_CONTAINS(child<FigureView>().figure().panels[0].explanation, "no event in this split");
    }

    void aCellLeadsToItsSounds()
    {
        open<ConfusionPage>();
        auto& figure = child<FigureView>();
        QTest::mouseClick(figure.canvas(), Qt::LeftButton, {}, figure.positionOfCell(0, 2, 1));
        clickRow(child<QTableView>("places"), 0);
        QTest::mouseClick(figure.canvas(), Qt::LeftButton, {}, figure.positionOfCell(0, 0, 1));
        clickRow(child<QTableView>("places"), 0);
        QVERIFY((m_opened == std::vector<Opened>{{1, {6000, 9000}}, {2, {3000, 5000}}}));
        QTest::mouseClick(figure.canvas(), Qt::LeftButton, {}, figure.positionOfCell(0, 1, 0));
        QVERIFY(tableOf(child<QTableView>("places")).rows.empty());
    }

    void mistakesComeWorstFirstAndByClass()
    {
        open<MistakesPage>();
        auto& alarms = *child<QWidget>("falseAlarms").findChild<QTableView*>();
        QCOMPARE(tableOf(alarms).rows.size(), 2U);
        clickRow(alarms, 0);
        QVERIFY((m_opened == std::vector<Opened>{{1, {6000, 9000}}}));
        child<QComboBox>("class").setCurrentText("cat");
        QVERIFY(tableOf(alarms).rows.empty());
        QCOMPARE(tableOf(*child<QWidget>("misses").findChild<QTableView*>()).rows.size(), 1U);
    }

    void psdsHasItsCurves()
    {
        open<PsdsPage>();
        QCOMPARE(cell("psds", 0, "value").toDouble(), 1.0);
        QCOMPARE(child<FigureView>().figure().panels[0].series.size(), 2U);
    }

    void twoModelsLeadToWhereTheyDiffer()
    {
        open<TwoModelsPage>();
        VERIFY_CONTAINS(m_page->explanation(), "second model");
        child<ModelChooser>().choose(m_made->model("other", {{0, 0, {0, 2}}, {1, 0, {3, 5}}}).modelPath());
        settle();
        QCOMPARE(cell("two-models", 0, "difference").toDouble(), 1.0 / 3);
        clickRow(child<QTableView>("two-models"), 0);
        QCOMPARE(cell("places", 0, "finding"), "Only m misses it");
        child<QComboBox>("measure").setCurrentText("Error rate");
        QCOMPARE(cell("two-models", 0, "difference").toDouble(), -0.5);
        clickRow(child<QTableView>("places"), 0);
        QVERIFY((m_opened == std::vector<Opened>{{2, {3000, 5000}}}));
    }

    void annotatorsNeedNoModel()
    {
        m_subject->set({}, Split::Validation);
        auto& page = open<AnnotatorsPage>();
        VERIFY_CONTAINS(page.explanation(), "do not have two authors");
        m_document->perform({.added = {.events = {m_made->eventAt(0, 0, {0, 4}, "b")}}}, "Draw");
        settle();
        QCOMPARE(cell("annotators", 0, "segment_f1").toDouble(), 2.0 / 3);
        auto& places = *child<ClassTableView>().findChild<QTableView*>("places");
        QCOMPARE(cellAt(tableOf(places), 0, "finding"), "Longer in b");
        clickRow(places, 0);
        QVERIFY((m_opened == std::vector<Opened>{{1, {2000, 4000}}}));

        page.compareWith(writeFile(m_made->at("r1.txt"), "3\t5\tcat\n"));
        settle();
        QCOMPARE(child<QComboBox>("secondAnnotator").currentText(), "r1.txt");
        QCOMPARE(cell("annotators", 0, "segment_f1").toDouble(), 1.0);
        page.compareWith(m_made->at("gone.txt"));
        settle();
        VERIFY_CONTAINS(page.explanation(), "gone.txt");
    }

    void aChildCommandFillsTheCache()
    {
        Reporter reporter;
        Project project = Project::open(createDemoProject(m_made->at("demo"), reporter));
        const QString modelPath = m_made->at("trained.safetensors");
        trainModel(project, modelPath, {.steps = 3, .batchSize = 2}, {}, reporter);
        openProject(project.path(), modelPath);
        open<ScoresPage>();
        QCOMPARE(m_page->explanation(), "");
        const Evaluation expected = evaluateModel(project, Detector(modelPath, {}), Split::Validation, 1, reporter);
        QCOMPARE(cell("classes", 0, "auc"), expected.auc[0].value());

        m_subject->set(m_made->at("m.safetensors"), Split::Validation);
        settle();
        VERIFY_CONTAINS(m_page->explanation(), "weights do not fit");
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
