#include "grid/candidate_grid.h"
#include "grid/grid_window.h"
#include "preferences/key_bindings.h"
#include "review_fixture.h"

using namespace earmark;
using namespace earmark::test;

namespace {

CandidateGrid& settled(GridWindow& window)
{
    ReviewWindow::activate(window);
    eventually([&window] { return !window.isSearching(); });
    return *window.findChild<CandidateGrid*>();
}

void click(CandidateGrid& grid, int row, Qt::MouseButton button = Qt::LeftButton)
{
    QTest::mouseClick(grid.viewport(), button, {}, grid.visualItemRect(grid.item(row)).center());
}

/// A hundred proposals of one class over two recordings, each more confident than the one before.
Id importProposals(Document& document)
{
    const Id owl = document.addClass("owl");
    Edit edit{.added = {.proposals = {{1, document.addClass("fox"), {0, 900}, 1}}}};
    for (int index = 0; index < 100; ++index)
        edit.added.proposals.push_back({1 + index % 2, owl, {index * 1000, index * 1000 + 900}, index / 100.0});
    document.perform(edit, {});
    return owl;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void manyProposalsAreAnsweredInOneEdit()
    {
        const ReviewWindow t(2, 5);
        const Id owl = importProposals(t.document());
        ReviewWindow::type("Ctrl+G");
        CandidateGrid& grid = settled(t.window->grid());
        QCOMPARE(grid.count(), 100);
        const std::vector<Candidate> before = grid.candidates();
        QCOMPARE(before.front().score, 0.99);
        QVERIFY(eventually([&] { return grid.thumbnails().find(before.front().spot) != nullptr; }));
        QVERIFY(!grid.thumbnails().find(before.front().spot)->image.isNull());
        QVERIFY(grid.thumbnails().find(before.back().spot) == nullptr);

        ReviewWindow::type("R Ctrl+A");
        const auto seen = std::ssize(grid.answers());
        QVERIFY(seen > 10 && seen < 50);
        click(grid, 1);
        click(grid, 2);
        click(grid, 2);
        click(grid, 3, Qt::RightButton);
        QCOMPARE(t.timeline().selection.extent(), before[3].spot.span);
        QCOMPARE(t.document().recording()->id, before[3].spot.recordingId);
        QCOMPARE(t.stored(1), RecordingLabels());

        ReviewWindow::type("Return");
        QCOMPARE(std::ssize(t.stored(1).events) + std::ssize(t.stored(2).events), seen - 3);
        QCOMPARE(t.stored(2).absent(owl), SampleSpans({before[0].spot.span}));
        QCOMPARE(t.stored(1).absent(owl), SampleSpans({before[1].spot.span}));
        QCOMPARE(settled(t.window->grid()).count(), 100 - seen + 1);
        QCOMPARE(grid.candidates().front(), before[2]);

        ReviewWindow::type("Ctrl+Z");
        QVERIFY(t.stored(1) == RecordingLabels() && t.stored(2) == RecordingLabels());
        QVERIFY(settled(t.window->grid()).candidates() == before);
    }

    void whatWasLabelledMeanwhileIsNotLabelledTwice()
    {
        const ReviewWindow t(2, 5);
        const Id owl = importProposals(t.document());
        ReviewWindow::type("Ctrl+G");
        const Spot first = settled(t.window->grid()).candidates().front().spot;
        ReviewWindow::type("A A");
        Project::open(t.projectPath).apply(acceptance(first.recordingId, {{owl, first.span}}));
        ReviewWindow::type("Return");
        QCOMPARE(t.stored(1).events.size() + t.stored(2).events.size(), 2U);
    }

    void similarSoundsAreFoundAndNamedBeforeAnyClassExists()
    {
        const ReviewWindow t(3, 20);
        ReviewWindow::type("O");
        VERIFY_CONTAINS(t.status(), "Select one sound");
        const auto isBird = [&t](const Spot& spot) {
            return std::ranges::any_of(t.scenes.at(spot.recordingId - 1).labels, [&](const TimedLabel& label) {
                return label.className == "bird" && ReviewWindow::samples(label.time).overlaps(spot.span);
            });
        };
        const auto bird = std::ranges::find(t.scenes[0].labels, "bird", &TimedLabel::className);
        t.document().showRecording(1);
        t.timeline().selection.setRange(ReviewWindow::samples(bird->time), FrequencyBand{4000, 7000});
        ReviewWindow::type("O");
        const CandidateGrid& grid = settled(t.window->grid());
        QVERIFY(grid.count() > 6);
        for (int row = 0; row < 5; ++row)
            QVERIFY(isBird(grid.candidates()[row].spot));

        ReviewWindow::type("A A A A A Return");
        ReviewWindow::nameClass("bird", t.window->grid());
        QCOMPARE(t.stored(1).events.size() + t.stored(2).events.size() + t.stored(3).events.size(), 5U);
        QCOMPARE(t.stored(1).events.at(0).band, (FrequencyBand{4000, 7000}));
        QCOMPARE(settled(t.window->grid()).candidates()[4].labelledAs, 1);

        const Spot next = grid.current()->spot;
        ReviewWindow::type("V");
        QVERIFY(eventually([&] { return t.window->isActiveWindow(); }));
        QCOMPARE(t.document().recording()->id, next.recordingId);
        QCOMPARE(t.timeline().selection.extent(), next.span);
    }

    void aHiddenGridDoesNoWorkAndAnEmptyOneSaysWhy()
    {
        const ReviewWindow t(1, 2);
        ReviewWindow::type("Ctrl+G");
        VERIFY_CONTAINS(settled(t.window->grid()).emptyHint(), "Train a model");
        ReviewWindow::type("Escape");
        QVERIFY(!t.window->grid().isVisible());
        t.document().addClass("owl");
        QVERIFY(!t.window->grid().isSearching());
    }

    void aKeyOfTheGridIsTakenOnlyFromTheGrid()
    {
        const ReviewWindow t(1, 2);
        auto* keys = t.find<KeyBindings>();
        const QWidget& grid = t.window->grid();
        const auto tick =
            std::ranges::find(keys->bindings(), grid.findChild<QAction*>("gridTick"), &KeyBindings::Binding::action);
        QCOMPARE(keys->bind(*tick, {Qt::Key_Space}), "Play");
        QVERIFY(grid.findChild<QAction*>("gridPlay")->shortcut().isEmpty());
        QCOMPARE(t.find<QAction>("play")->shortcut(), QKeySequence(Qt::Key_Space));
        QCOMPARE(keys->bind(*tick, {Qt::Key_U}), "Quick Update");
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
