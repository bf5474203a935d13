#include "timeline_fixture.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>

using namespace earmark;
using test::Timeline;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void acceptMakesAnEventAndGoesToTheNextProposal()
    {
        Timeline t;
        t.propose({{t.bird, t.span(1, 2), 0.9}, {t.dog, t.span(8, 9), 0.7}});
        t.state().viewport.zoom(3, 0);
        QVERIFY(!t.action("accept")->isEnabled());
        t.click(t.lanes->proposalPoint(t.bird, t.at(1.5)));
        t.press(Qt::Key_A);
        QCOMPARE(t.stored().events.size(), 1U);
        QCOMPARE(t.stored().events[0].span, t.span(1, 2));
        QCOMPARE(t.stored().events[0].origin, Origin::Accepted);
        QCOMPARE(t.state().selection.extent(), t.span(8, 9));
        QCOMPARE(t.state().viewport.visible().intersected(t.span(8, 9)), t.span(8, 9));
        QVERIFY(t.undoesAndRedoes({}));
    }

    void rejectChecksOneClassAndCanBeOverruledOnce()
    {
        Timeline t;
        t.propose({{t.dog, t.span(1, 2), 0.9}});
        t.press(Qt::Key_N);
        t.press(Qt::Key_R);
        QCOMPARE(t.stored(), (RecordingLabels{.checked = {{t.dog, SampleSpans({t.span(1, 2)})}}}));
        VERIFY_CONTAINS(t.message, "No proposal is open");
        QVERIFY(!t.action("nextProposal")->isEnabled());
        QVERIFY(t.undoesAndRedoes({}));

        for (int attempt = 0; attempt < 2; ++attempt) {
            t.click(t.lanes->proposalPoint(t.dog, t.at(1.5)));
            QVERIFY(!t.action("reject")->isEnabled());
            t.press(Qt::Key_A);
            QCOMPARE(t.stored().events.size(), 1U);
        }
    }

    void undoAfterAcceptAndMoveUndoesOnlyTheMove()
    {
        Timeline t;
        t.propose({{t.bird, t.span(1, 2), 0.9}, {t.dog, t.span(3, 4), 0.8}, {t.dog, t.span(8, 9), 0.7}});
        t.selectRange(0.5, 5);
        t.press(Qt::Key_A);
        const auto accepted = t.stored();
        QCOMPARE(accepted.events.size(), 2U);
        t.drag(t.lanes, t.eventPoint(t.bird, 1.5), t.eventPoint(t.bird, 6));
        QVERIFY(t.undoesAndRedoes(accepted));
    }

    void proposalKeysVisitEachOpenOneAndGoRound()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(3, 4));
        const std::vector<Proposal> all{
            {t.bird, t.span(0, 2)}, {t.dog, t.span(0, 2)}, {t.bird, t.span(3, 4)}, {t.dog, t.span(8, 9)}};
        t.propose(all);
        for (const int index : {0, 1, 3, 0}) {
            t.press(Qt::Key_N);
            QCOMPARE(t.state().selection.proposals(), std::vector{all[index]});
        }
        for (const int index : {3, 1}) {
            t.press(Qt::Key_N, Qt::ShiftModifier);
            QCOMPARE(t.state().selection.proposals(), std::vector{all[index]});
        }
        t.propose({});
        QVERIFY(t.state().selection.isEmpty());
    }

    void eventKeysStepThroughAllLanes()
    {
        Timeline t;
        const Id first = t.document.drawEvent(t.dog, t.span(1, 2));
        const Id second = t.document.drawEvent(t.bird, t.span(5, 5));
        t.press(Qt::Key_Right, Qt::AltModifier);
        t.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(t.state().selection.eventIds(), std::vector{second});
        QVERIFY(!t.action("nextEvent")->isEnabled());
        t.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(t.state().selection.eventIds(), std::vector{first});
    }

    void digitPicksTheClassAndLabelsTheRange()
    {
        Timeline t;
        const SampleSpan first = t.selectRange(1, 2);
        t.press(Qt::Key_2);
        const SampleSpan second = t.selectRange(4, 5);
        t.press(Qt::Key_3);
        t.press(Qt::Key_B, Qt::ControlModifier);
        t.press(Qt::Key_Escape);
        t.press(Qt::Key_1);
        QCOMPARE(t.stored().events.size(), 2U);
        QCOMPARE(t.stored().present(t.dog), SampleSpans({first, second}));
        QCOMPARE(t.state().selection.currentClass(), t.bird);
    }

    void markCheckedTakesTheRangeOrElseTheView()
    {
        Timeline t;
        t.state().viewport.zoom(2, 0);
        t.press(Qt::Key_C);
        const SampleSpans view({t.span(0, 5)});
        QCOMPARE(t.stored(), (RecordingLabels{.checked = {{t.bird, view}, {t.dog, view}}}));
        QCOMPARE(t.message, "Marked the view, 0:00.000 to 0:05.000 (5.000 s), as checked for all 2 classes.");
        QVERIFY(!t.action("markChecked")->isEnabled());
        QVERIFY(t.undoesAndRedoes({}));

        const auto before = t.stored();
        const SampleSpans range({t.selectRange(1, 2)});
        t.press(Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(t.stored().checked.at(t.dog), view.without(range));
        QVERIFY(t.undoesAndRedoes(before));

        t.press(Qt::Key_A, Qt::ControlModifier);
        t.press(Qt::Key_C);
        QCOMPARE(t.stored().checked.at(t.bird), SampleSpans({t.span(0, 10)}));
    }

    void laneMenuMarksOneClass()
    {
        Timeline t;
        const Id odd = t.document.addClass("R&B %2");
        const SampleSpan range = t.selectRange(1, 2);
        QContextMenuEvent event(QContextMenuEvent::Mouse, t.eventPoint(odd, 5), {});
        QCoreApplication::sendEvent(t.lanes, &event);
        auto* menu = t.panel->findChild<QMenu*>("timelineMenu");
        VERIFY_CONTAINS(t.action("markClassChecked")->text(), "R&&B %2");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(t.action("markClassChecked")).center());
        QCOMPARE(t.stored(), (RecordingLabels{.checked = {{odd, SampleSpans({range})}}}));
        VERIFY_CONTAINS(t.message, "“R&B %2”");
    }

    void addClassAsksForAName()
    {
        Timeline t;
        t.action("addClass")->trigger();
        auto* dialog = t.panel->findChild<QInputDialog*>();
        dialog->setTextValue("  car horn ");
        QTest::keyClick(dialog, Qt::Key_Return);
        const SoundClass added = Project::open(t.projectPath).classes().back();
        QCOMPARE(added.name, "car horn");
        QCOMPARE(t.state().selection.currentClass(), added.id);
        QVERIFY(t.action("pickClass3")->isEnabled());
        t.document.undoStack().undo();
        QCOMPARE(t.state().selection.currentClass(), t.bird);
        QVERIFY(!t.action("pickClass3")->isEnabled());
    }

    void zoomKeys()
    {
        Timeline t(test::noise(100 * Timeline::rate, 0.01));
        const auto lengthAfter = [&](Qt::Key key) {
            t.press(key, Qt::ControlModifier);
            return t.state().viewport.window().length() / Timeline::rate;
        };
        QCOMPARE(t.state().viewport.visible(), t.span(0, 30));
        t.selectRange(10, 12);
        VERIFY_NEAR(lengthAfter(Qt::Key_1), 15, 1e-6);
        VERIFY_NEAR(lengthAfter(Qt::Key_E), 2.2, 0.1);
        VERIFY_NEAR(lengthAfter(Qt::Key_2), 30, 1e-6);
        VERIFY_NEAR(lengthAfter(Qt::Key_3), 60, 1e-6);
        VERIFY_NEAR(lengthAfter(Qt::Key_F), 100, 1e-6);
        QVERIFY(!t.action("zoomOut")->isEnabled());
    }

    void playWithoutADeviceSaysSo()
    {
        Timeline t;
        t.press(Qt::Key_Space);
        if (t.state().player.isPlaying())
            QSKIP("This machine has an audio output");
        VERIFY_CONTAINS(t.message, "No audio output");
        QCOMPARE(t.action("play")->iconText(), "Play");
    }

    void withoutARecordingOnlyClassesCanChange()
    {
        Timeline t;
        t.propose({{t.bird, t.span(1, 2)}});
        t.selectRange(0.5, 3);
        t.document.showRecording(0);
        QStringList enabled;
        for (const QAction* action : t.panel->labelActions() + t.panel->viewActions() + t.panel->playbackActions()) {
            if (action->isEnabled() && !action->isSeparator())
                enabled << action->objectName();
        }
        QCOMPARE(enabled, (QStringList{"pickClass", "addClass"}));
    }

    void toolBarFitsAndNamesTheKeys()
    {
        Timeline t;
        const auto* bar = t.panel->findChild<QToolBar*>();
        QVERIFY(bar->sizeHint().width() <= 900);
        for (const QAction* action : bar->actions())
            VERIFY_CONTAINS(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText));
    }
};

QTEST_MAIN(CommandsTest)
#include "commands_test.moc"
