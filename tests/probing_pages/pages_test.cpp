#include "figures/figure_view.h"
#include "probing_pages/frame_preview.h"
#include "probing_pages/section_pages.h"
#include "probing_pages/source_model.h"
#include "probing_pages/source_panel.h"
#include "probing_pages/tsne_pages.h"
#include "support/probed_demo.h"
#include "support/test_support.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableView>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int patience = 120'000;

} // namespace

#define FINISH_COMPUTING() QTRY_VERIFY_WITH_TIMEOUT(!m_page->isBusy(), patience)

class PagesTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget& find(const QString& name = {}) const
    {
        auto* widget = m_page->findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("There is no widget “%s”", qPrintable(name));
        return *widget;
    }

    template <typename Page>
    void open(const QString& model)
    {
        m_page.reset();
        m_subject.set(model, Split::Validation);
        m_page = std::make_unique<Page>(m_subject);
        if (auto* points = m_page->findChild<QSpinBox*>("points"))
            points->setValue(300);
        m_page->resize(1300, 800);
        m_page->show();
        QVERIFY(QTest::qWaitForWindowActive(m_page.get()));
    }

    FigureView& view() const { return find<FigureView>(); }
    QTableView& table() const { return find<QTableView>("sources"); }
    SourceModel& sources() const { return find<SourceModel>(); }
    void click(const QString& button) const { QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton); }

    void lassoEverything() const
    {
        QRect box;
        const auto& series = view().figure().panels.at(0).series;
        for (int one = 0; one < std::ssize(series); ++one) {
            for (int index = 0; index < std::ssize(series[one].points); ++index)
                box |= QRect(view().positionOf({0, one, index}), QSize(1, 1)).adjusted(-2, -2, 2, 2);
        }
        QTest::mousePress(view().canvas(), Qt::LeftButton, {}, box.topLeft());
        for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
            QTest::mouseMove(view().canvas(), corner);
        QTest::mouseRelease(view().canvas(), Qt::LeftButton, {}, box.bottomLeft());
    }

    std::map<Id, Event> allEvents() const
    {
        std::map<Id, Event> events;
        for (const Recording& recording : m_document.recordings()) {
            for (const Event& event : m_document.project().labels(recording.id).events)
                events[event.id] = event;
        }
        return events;
    }

    int rowOf(Id eventId) const
    {
        const auto& all = sources().sources();
        const auto found = std::ranges::find(all, eventId, [](const FrameSource& one) { return one.event->id; });
        return static_cast<int>(found - all.begin());
    }

    QString labelOf(Id eventId) const { return sources().index(rowOf(eventId), SourceModel::Label).data().toString(); }

    ProbedDemo m_demo;
    QString m_model = m_demo.makeModel("cbrnn", 0.1);
    Document m_document{Project::open(m_demo.path())};
    AnalysisSubject m_subject{m_document};
    std::unique_ptr<AnalysisPage> m_page;

private slots:
    void aPointShowsAndOpensItsSound()
    {
        open<PlanePage>(m_model);
        FINISH_COMPUTING();
        const QSignalSpy places(&m_subject, &AnalysisSubject::placeChosen);
        // The point may still move while the page settles.
        QVERIFY(QTest::qWaitFor(
            [this] {
                QTest::mouseMove(view().canvas(), view().positionOf({0, 1, 0}));
                return find<FramePreview>().hasWholePicture();
            },
            20'000));
        VERIFY_CONTAINS(find<FramePreview>().accessibleDescription(), "labelled-5.wav at 0:");
        VERIFY_CONTAINS(find<FramePreview>().accessibleDescription(), "Label: bird.");

        QTest::mouseClick(view().canvas(), Qt::LeftButton, {}, view().positionOf({0, 1, 0}));
        QCOMPARE(places.size(), 1);
        const auto birds = m_document.project().labels(places[0][0].value<Id>()).present(m_document.classes()[1].id);
        const auto span = places[0][1].value<SampleSpan>();
        QVERIFY(!span.isEmpty());
        QCOMPARE(birds.within(span).length(), span.length());
    }

    void aLassoRelabelsInOneStepAndRespectsLaterEdits()
    {
        open<PlanePage>(m_model);
        FINISH_COMPUTING();
        lassoEverything();
        QCOMPARE(view().highlighted().size(), 300);
        find<QComboBox>("target").setCurrentText("bird");
        const Id bird = m_document.classes()[1].id;
        const Id spray = m_document.classes()[3].id;
        auto planned = sources().changingEvents();
        std::erase_if(planned, [&](const Event& event) { return event.classId == spray; });
        const Event spared = planned.at(0);
        const Event edited = planned.at(1);
        Event annotated = planned.at(2);
        VERIFY_CONTAINS(labelOf(spared.id), " → bird");
        VERIFY_CONTAINS(find<QLabel>("plan").text(), "will become bird");

        table().setFocus();
        table().selectRow(rowOf(spared.id));
        QTest::keyClick(&table(), Qt::Key_Space);
        QVERIFY(!labelOf(spared.id).contains("→"));

        Edit meanwhile = relabelling({edited}, spray);
        meanwhile.removed.events.push_back(annotated);
        annotated.note = "written after the plot";
        meanwhile.added.events.push_back(annotated);
        m_document.perform(meanwhile, "Edit");
        QVERIFY(!find<QPushButton>("relabel").isEnabled());
        QTRY_COMPARE(labelOf(edited.id), "spray (edited)");

        const auto before = allEvents();
        auto expected = before;
        for (const FrameSource& one : sources().sources()) {
            if (one.event->id != spared.id && one.event->id != edited.id)
                expected[one.event->id].classId = bird;
        }
        const auto birdPoints = [&] { return view().figure().panels.at(0).series.at(1).points.size(); };
        const auto birdPointsBefore = birdPoints();
        click("relabel");
        QCOMPARE(allEvents(), expected);
        QCOMPARE(allEvents()[annotated.id].note, annotated.note);
        QTRY_VERIFY(birdPoints() > birdPointsBefore);
        QCOMPARE(view().highlighted().size(), 300);

        m_document.undoStack().undo();
        QCOMPARE(allEvents(), before);
        QTRY_COMPARE(birdPoints(), birdPointsBefore);
        m_document.undoStack().undo();
    }

    void aClassIsSuggestedOnlyForFramesThatMostlyHaveIt()
    {
        open<PlanePage>(m_model);
        FINISH_COMPUTING();
        lassoEverything();
        const auto all = sources().sources();
        const auto first = *std::ranges::find_if(
            all, [&](const FrameSource& one) { return one.found < std::ssize(m_document.classes()); });
        std::vector<int> mixed;
        std::set<int> seen;
        for (const FrameSource& one : all) {
            find<SourcePanel>().choose({one.middleFrame}, true);
            if (seen.insert(sources().sources().at(0).found).second)
                mixed.push_back(one.middleFrame);
        }
        QVERIFY(mixed.size() > 1);
        find<SourcePanel>().choose(mixed, true);
        QCOMPARE(find<QComboBox>("target").currentIndex(), -1);
        QVERIFY(!find<QPushButton>("relabel").isEnabled());

        find<SourcePanel>().choose({first.middleFrame}, true);
        QCOMPARE(find<QComboBox>("target").currentText(), sources().index(0, SourceModel::Found).data().toString());
    }

    void disagreementsAreHeardOneByOneAndNoneIsTicked()
    {
        open<DirectionsPage>(m_model);
        FINISH_COMPUTING();
        QCOMPARE(view().figure().panels.size(), 4);
        const QSignalSpy places(&m_subject, &AnalysisSubject::placeChosen);
        click("selectDisagreements");
        find<QComboBox>("target").setCurrentIndex(0);
        QVERIFY(!find<QPushButton>("relabel").isEnabled());
        click("hearNext");
        click("hearNext");
        QTest::keyClick(&table(), Qt::Key_Return);
        QCOMPARE(places.size(), 3);
        for (const int index : {0, 1, 2}) {
            const FrameSource& source = sources().sources().at(std::min(index, 1));
            QVERIFY(source.found != source.label);
            QCOMPARE(places[index][1].value<SampleSpan>(), source.event->span);
        }
    }

    void thePlotFormsLiveAndCanBeCancelled()
    {
        open<PlanePage>(m_model);
        find<QSpinBox>("points").setValue(5000);
        // At its first picture, however fast the machine is.
        connect(
            &find<QStackedWidget>(), &QStackedWidget::currentChanged, m_page.get(),
            [this](int index) {
                if (index == 1 && m_page->isBusy())
                    click("cancelPage");
            },
            Qt::SingleShotConnection);
        FINISH_COMPUTING();
        QVERIFY(find<QPushButton>("computeAgain").isVisible());
        const Figure early = view().figure();
        QCOMPARE(early.panels.size(), 1);
        click("computeAgain");
        FINISH_COMPUTING();
        QVERIFY(view().figure() != early);
    }

    void theControlsChooseWhatIsPlotted()
    {
        open<PlanePage>(m_demo.makeModel("crnn"));
        FINISH_COMPUTING();
        find<QComboBox>("layer").setCurrentText("1");
        FINISH_COMPUTING();
        QCOMPARE(view().figure().panels.at(0).title, "Forward outputs of layer 1");
        find<QComboBox>("colouring").setCurrentText("Prediction");
        QCOMPARE(view().figure().panels.at(0).series.back().role, Series::Role::Wrong);
        find<QComboBox>("outputs").setCurrentText("Backward");
        FINISH_COMPUTING();
        VERIFY_CONTAINS(m_page->explanation(), "no backward direction");
        VERIFY_CONTAINS(m_page->reportOptions().join(' '), "--layer 1 --perplexity 30 --outputs backward");
        find<QComboBox>("outputs").setCurrentText("Joined");

        const auto tickOnly = [&](const std::vector<int>& rows) {
            QMenu& menu = find<QMenu>();
            menu.popup({});
            click("noClasses");
            for (const int row : rows)
                find<QListWidget>("classList").item(row)->setCheckState(Qt::Checked);
            menu.close();
            FINISH_COMPUTING();
        };
        tickOnly({});
        VERIFY_CONTAINS(m_page->explanation(), "No class is chosen");
        tickOnly({0});
        VERIFY_CONTAINS(m_page->explanation(), "All frames are of “alarm”");
        tickOnly({0, 4});
        QCOMPARE(view().figure().panels.at(0).series.at(1).name, "No event");
    }

    void theOtherPagesShowTheirFigureOrSayWhyNot()
    {
        open<SeparationPage>(m_model);
        FINISH_COMPUTING();
        QCOMPARE(view().figure().panels.at(0).categories.size(), 3);

        open<NetworkPage>(m_demo.makeModel("glu"));
        FINISH_COMPUTING();
        QCOMPARE(view().figure().panels.size(), 6);
        find<QComboBox>("figureChoice").setCurrentIndex(1);
        QVERIFY(!view().isVisible());
        VERIFY_CONTAINS(find<QLabel>("sectionText").text(), "no cell state");
        find<QComboBox>("figureChoice").setCurrentIndex(2);
        QCOMPARE(view().figure().panels.at(0).kind, Panel::Kind::Matrix);
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
