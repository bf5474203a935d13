#include "timeline_fixture.h"

using namespace earmark;
using test::Timeline;

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void dragDrawsAnEvent()
    {
        Timeline t;
        t.drag(t.lanes, t.eventPoint(t.dog, 3), t.eventPoint(t.dog, 2));
        const auto events = t.stored().events;
        QCOMPARE(events.size(), 1U);
        QCOMPARE(events[0].classId, t.dog);
        QVERIFY(t.isWithinAPixel(events[0].span, t.span(2, 3)));
        QVERIFY(t.undoesAndRedoes({}));
    }

    void dragMovesAnEventAndKeepsItsLength()
    {
        Timeline t;
        t.document.drawEvent(t.bird, {16001, 32007});
        const auto before = t.stored();
        t.drag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.bird, 4.5));
        const SampleSpan moved = t.stored().events.at(0).span;
        QVERIFY(t.isWithinAPixel(moved, t.span(4, 5)));
        QCOMPARE(moved.length(), 16006);
        QVERIFY(t.undoesAndRedoes(before));
    }

    void dragToAnotherLaneChangesOnlyTheClass()
    {
        Timeline t;
        t.document.drawEvent(t.bird, {16001, 32007});
        const auto before = t.stored();
        t.drag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.dog, 1.5) + QPoint(3, 0));
        Event expected = before.events[0];
        expected.classId = t.dog;
        QCOMPARE(t.stored().events.at(0), expected);
        QVERIFY(t.undoesAndRedoes(before));
    }

    void dragOfAnEdgeLeavesTheOtherEdge()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(2, 3));
        const auto before = t.stored();
        t.drag(t.lanes, t.eventPoint(t.bird, 3), t.eventPoint(t.bird, 5));
        const SampleSpan longer = t.stored().events.at(0).span;
        QCOMPARE(longer.start, t.at(2));
        QVERIFY(t.isWithinAPixel(longer, t.span(2, 5)));
        QVERIFY(t.undoesAndRedoes(before));

        t.drag(t.lanes, t.eventPoint(t.bird, 2), t.eventPoint(t.bird, 9));
        QCOMPARE(t.stored().events.at(0).span, (SampleSpan{longer.end - 1, longer.end}));
    }

    void unsteadyClickSelectsAndMovesNothing()
    {
        Timeline t;
        const Id event = t.document.drawEvent(t.bird, {16001, 32007});
        const auto before = t.stored();
        for (const double seconds : {1.0, 1.5, 2.0}) {
            const QPoint point = t.eventPoint(t.bird, seconds);
            t.drag(t.lanes, point, point + QPoint(2, 1));
            QCOMPARE(t.state().selection.eventIds(), std::vector{event});
        }
        t.click(t.eventPoint(t.dog, 6));
        QVERIFY(t.state().selection.isEmpty());
        QCOMPARE(t.stored(), before);
        QCOMPARE(t.document.undoStack().count(), 1);
    }

    void escapeCancelsADrag()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(1, 2));
        const auto before = t.stored();
        for (const double from : {1.5, 2.0, 3.0}) {
            t.startDrag(t.lanes, t.eventPoint(t.bird, from), t.eventPoint(t.bird, 6));
            QVERIFY(t.state().selection.draft());
            QTest::keyClick(t.lanes, Qt::Key_Escape);
            QTest::mouseRelease(t.lanes, Qt::LeftButton, {}, t.eventPoint(t.bird, 7));
            QCOMPARE(t.stored(), before);
        }
    }

    void dragsStayInsideTheRecording()
    {
        Timeline t;
        t.drag(t.lanes, t.eventPoint(t.bird, 9), t.eventPoint(t.bird, 12));
        const SampleSpan drawn = t.stored().events.at(0).span;
        QCOMPARE(drawn.end, t.at(10));
        t.drag(t.lanes, t.eventPoint(t.bird, 9.5), t.eventPoint(t.bird, -2) - QPoint(0, 300));
        QCOMPARE(t.stored().events.at(0).span, (SampleSpan{0, drawn.length()}));
        QCOMPARE(t.stored().events.at(0).classId, t.bird);
    }

    void dragBeyondTheEdgeScrolls()
    {
        Timeline t;
        t.state().viewport.zoom(5, 0);
        const QPoint beyond = t.eventPoint(t.bird, 2.3);
        t.startDrag(t.lanes, t.eventPoint(t.bird, 1), beyond);
        QTRY_VERIFY(t.state().viewport.visible().start > t.at(2));
        QTest::mouseRelease(t.lanes, Qt::LeftButton, {}, beyond);
        QVERIFY(t.stored().events.at(0).span.end > t.at(4));
    }

    void dragEndsWhenItsEventIsUndone()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(1, 2));
        t.startDrag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.bird, 4));
        t.document.undoStack().undo();
        QVERIFY(!t.state().selection.draft());
        QTest::mouseRelease(t.lanes, Qt::LeftButton, {}, t.eventPoint(t.bird, 5));
        QVERIFY(t.stored().events.empty());
        QVERIFY(t.state().selection.isEmpty());
    }

    void dragSurvivesAnUnrelatedOutsideEdit()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(1, 2));
        t.startDrag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.bird, 4));
        t.editOutside({.added = {.events = {{.recordingId = t.recordingId, .classId = t.bird, .span = {0, 9}}}}});
        QTest::mouseRelease(t.lanes, Qt::LeftButton, {}, t.eventPoint(t.bird, 5.5));
        QCOMPARE(t.stored().events.at(0).span, (SampleSpan{0, 9}));
        QVERIFY(t.isWithinAPixel(t.stored().events.at(1).span, t.span(5, 6)));
    }

    void identicalEventsCanEachBeClicked()
    {
        Timeline t;
        std::set<Id> drawn;
        for (int copy = 0; copy < 4; ++copy)
            drawn.insert(t.document.drawEvent(t.bird, t.span(1, 2)));
        std::set<Id> reached;
        for (QPoint point(t.eventPoint(t.bird, 1.5).x(), 0); point.y() < t.lanes->height(); point.ry() += 3) {
            t.click(point);
            for (const Id id : t.state().selection.eventIds())
                reached.insert(id);
        }
        QCOMPARE(reached, drawn);
    }

    void pointWithoutAClassCanBeGivenOne()
    {
        Timeline t;
        t.document.drawEvent(0, t.span(4, 4));
        QCoreApplication::processEvents();
        t.drag(t.lanes, t.eventPoint(0, 4), t.eventPoint(t.dog, 4));
        QCOMPARE(t.stored().events.at(0).classId, t.dog);
        QCOMPARE(t.stored().events.at(0).span, t.span(4, 4));
    }

    void controlClickSelectsSeveralForDeleting()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(1, 2));
        const Id kept = t.document.drawEvent(t.bird, t.span(3, 4));
        t.document.drawEvent(t.dog, t.span(5, 6));
        const auto before = t.stored();
        QVERIFY(!t.action("delete")->isEnabled());
        t.click(t.eventPoint(t.bird, 1.5));
        for (const QPoint point : {t.eventPoint(t.bird, 3.5), t.eventPoint(t.dog, 5.5), t.eventPoint(t.bird, 3.5)})
            t.click(point, Qt::ControlModifier);
        t.press(Qt::Key_Backspace);
        QCOMPARE(t.stored().events.size(), 1U);
        QCOMPARE(t.stored().events[0].id, kept);
        QVERIFY(t.undoesAndRedoes(before));
    }

    void spectrogramSelectsTimeAndSetsTheCursor()
    {
        Timeline t;
        QVERIFY(t.isWithinAPixel(t.selectRange(5, 2), t.span(2, 5)));
        QVERIFY(t.isWithinAPixel(t.selectRange(5, 7), t.span(2, 7)));
        QVERIFY(t.isWithinAPixel(t.selectRange(8, 8), t.span(8, 8)));
        QVERIFY(!t.state().selection.range());
    }

    void wheelZoomsAtThePointerAndScrolls()
    {
        Timeline t;
        const Viewport& viewport = t.state().viewport;
        const QPoint point = t.spectrogram->pointAt(t.at(7));
        const auto turn = [&](int notches, Qt::KeyboardModifiers modifiers) {
            QWheelEvent event(point, point, {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(t.spectrogram, &event);
        };
        turn(5, Qt::ControlModifier);
        const SampleSpan zoomed = viewport.visible();
        QVERIFY(zoomed.length() < t.at(3));
        VERIFY_NEAR(viewport.xOf(t.at(7)), point.x(), 4);
        turn(-1, {});
        QVERIFY(viewport.visible().start > zoomed.start);
        turn(-1000, {});
        QCOMPARE(viewport.visible().end, t.at(10));
    }
};

QTEST_MAIN(GesturesTest)
#include "gestures_test.moc"
