#include "timeline/commands/class_picker.h"
#include "timeline/commands/event_dialog.h"
#include "timeline_fixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenuBar>

using namespace earmark;
using test::Timeline;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordingIsLabelledCorrectedAndCheckedWithKeysAlone()
    {
        Timeline t;
        const std::int64_t pixel = std::llround(t.state().viewport.samplesPerPixel());
        const auto pixels = [pixel](int start, int end) { return SampleSpan{start * pixel, end * pixel}; };
        t.lanes->setFocus();
        t.type("Right Right Shift+Right Shift+Right Shift+Right Ctrl+Shift+Left Ctrl+B");
        t.type("Right", 8);
        t.type("[ Right Right Right Right ] Down Shift+Up Alt+Up Ctrl+B");
        t.type("End Left Up P");
        auto events = t.stored().events;
        QCOMPARE(events.size(), 3U);
        QCOMPARE(events[0].span, pixels(20, 49));
        QCOMPARE(events[1].span, pixels(100, 140));
        QCOMPARE(events[1].classId, t.dog);
        VERIFY_NEAR(events[1].band->start, 2160, 1e-6);
        VERIFY_NEAR(events[1].band->end, 6160, 1e-6);
        QCOMPARE(events[2].span, (SampleSpan{t.at(10) - 10 * pixel, t.at(10) - 10 * pixel}));

        t.type("Delete Home Alt+Right D K Shift+H 2 Alt+Right Right S Shift+V 1 Return");
        QVERIFY(t.dialog<EventDialog>());
        t.type("O K Return");
        QVERIFY(t.reactivate());
        t.type("Ctrl+A C");
        events = t.stored().events;
        QCOMPARE(events.size(), 3U);
        QCOMPARE(t.stored().present(t.dog), SampleSpans({pixels(29, 60), pixels(100, 110)}));
        QCOMPARE(t.stored().present(t.bird), SampleSpans({pixels(110, 140)}));
        QVERIFY(events[1].band && !events[2].band);
        QCOMPARE(events[2].note, "ok");
        QCOMPARE(t.stored().known(t.dog), SampleSpans({t.span(0, 10)}));
    }

    void arrowsBelongToTheListUntilATrackIsClicked()
    {
        Timeline t;
        t.list->addItems({"one", "two"});
        t.list->setCurrentRow(0);
        QTest::mouseClick(t.spectrogram, Qt::LeftButton);
        t.press(Qt::Key_Down);
        QCOMPARE(t.list->currentRow(), 1);
        QCOMPARE(t.state().selection.currentClass(), t.bird);
        QTest::mouseClick(t.spectrogram, Qt::LeftButton);
        t.type("Down");
        QCOMPARE(t.state().selection.currentClass(), t.dog);
    }

    void arrowsBelongToAMenuBarThatHasTheFocus()
    {
        Timeline t;
        auto* bar = new QMenuBar(&t.window);
        bar->addMenu("Edit")->addActions(t.panel->labelActions());
        bar->show();
        bar->setFocus();
        t.type("Right");
        QCOMPARE(t.state().selection.cursor(), 0);
        t.lanes->setFocus();
        t.type("Right");
        QVERIFY(t.state().selection.cursor() > 0);
    }

    void severalEventsChangeInOneStep()
    {
        Timeline t;
        t.add({.classId = t.bird, .span = t.span(1, 2)});
        t.add({.classId = t.dog, .span = t.span(3, 4)});
        t.add({.classId = t.bird, .span = t.span(7, 8)});
        auto before = t.stored();
        t.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        t.drag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.bird, 6));
        QCOMPARE(t.stored().present(t.bird), SampleSpans({t.span(3, 4), t.span(9, 10)}));
        QVERIFY(t.undoesAndRedoes(before));

        before = t.stored();
        t.press(Qt::Key_H);
        QCOMPARE(t.stored(), before);
        t.press(Qt::Key_2);
        QVERIFY(t.stored().present(t.bird).isEmpty());
        QVERIFY(t.undoesAndRedoes(before));

        before = t.stored();
        t.selectRange(2, 5);
        t.press(Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(t.stored().events[0].span.end < t.at(4));
        QCOMPARE(t.stored().events[1].span, t.stored().events[0].span);
        QCOMPARE(t.stored().events[2], before.events[2]);
        QVERIFY(t.undoesAndRedoes(before));
    }

    void mergeLosesNothing()
    {
        Timeline t;
        t.add({.classId = t.bird, .span = t.span(1, 2), .band = {{100, 900}}, .channel = 0, .note = "faint"});
        const Event other = t.add({.classId = t.dog, .span = t.span(2, 3)});
        t.add({.classId = t.bird, .span = t.span(4, 5), .band = {{500, 2000}}, .note = "loud"});
        const auto before = t.stored();
        t.press(Qt::Key_A, Qt::ControlModifier);
        t.press(Qt::Key_M);
        const Event merged{before.events[0].id, t.recordingId, t.bird, t.span(1, 5), {{100, 2000}}, {}, "faint; loud"};
        QCOMPARE(t.stored().events, (std::vector{merged, other}));
        QVERIFY(t.undoesAndRedoes(before));
    }

    void splittingAndMergingGivesTheEventBack()
    {
        Timeline t;
        t.add({.classId = t.bird, .span = {16001, 32007}, .band = {{100, 900}}, .channel = 0, .note = "song"});
        t.add({.classId = t.dog, .span = t.span(1, 3)});
        const auto before = t.stored();
        t.state().selection.setCursor(20000);
        t.press(Qt::Key_S);
        QCOMPARE(t.stored().events.size(), 3U);
        QCOMPARE(t.stored().events[2].span, (SampleSpan{20000, 32007}));
        QCOMPARE(t.stored().events[2].note, "song");
        QVERIFY(t.undoesAndRedoes(before));
        t.press(Qt::Key_A, Qt::ControlModifier);
        t.press(Qt::Key_M);
        QCOMPARE(t.stored(), before);
    }

    void confirmingTheEditorMovesNothing()
    {
        Timeline t(test::noise(384000, 0.01), 384000);
        Event event = t.add({.classId = t.bird,
                             .span = {123457, 384011},
                             .band = {{1000.0 / 3, 200000.123}},
                             .channel = 3,
                             .note = " two\r\nlines\u00a0<b>"});
        QTest::mouseDClick(t.lanes, Qt::LeftButton, {}, t.lanes->eventPoint(t.bird, 200000));
        QVERIFY(t.dialog<EventDialog>());
        t.type("Tab", 12);
        t.dialog<EventDialog>()->accept();
        QCOMPARE(t.stored().events, std::vector{event});
        QCOMPARE(t.document.undoStack().count(), 1);

        QVERIFY(t.reactivate());
        t.action("editEvent")->trigger();
        auto* dialog = t.dialog<EventDialog>();
        dialog->findChild<QDoubleSpinBox*>("end")->setValue(0.1);
        dialog->accept();
        QVERIFY(dialog->isVisible());
        dialog->findChild<QDoubleSpinBox*>("end")->setValue(0.5);
        dialog->findChild<QComboBox*>("class")->setCurrentText("dog");
        dialog->findChild<QComboBox*>("channel")->setCurrentText("All");
        dialog->accept();
        event.span.end = 192000;
        event.classId = t.dog;
        event.channel.reset();
        QCOMPARE(t.stored().events, std::vector{event});
    }

    void pickerFindsOrAddsAClass()
    {
        Timeline t;
        t.document.addClass("Great tit");
        const Id warbler = t.document.addClass("Great reed warbler");
        t.selectRange(1, 2);
        for (const char* keys : {"G R E Down Return", "O W L Return"}) {
            t.press(Qt::Key_K, Qt::ControlModifier);
            QVERIFY(t.dialog<ClassPicker>());
            t.type(keys);
            QVERIFY(t.reactivate());
            QCOMPARE(t.stored().events.size(), 1U);
            QCOMPARE(t.stored().events[0].classId, t.state().selection.currentClass());
        }
        QCOMPARE(t.document.findClass(t.stored().events[0].classId)->name, "owl");
        t.document.undoStack().undo();
        QCOMPARE(t.stored().events[0].classId, warbler);
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
