#include "document/class_appearance.h"
#include "timeline_fixture.h"

#include <QSettings>

using namespace earmark;
using test::Timeline;

namespace {

QPoint place(const Timeline& t, double seconds, double hertz)
{
    return {t.spectrogram->pointAt(t.at(seconds)).x(),
            qRound(t.state().frequencies.positionOf(hertz) * t.spectrogram->height())};
}

bool isNear(const Timeline& t, const std::optional<FrequencyBand>& band, FrequencyBand expected)
{
    const double pixel = t.state().frequencies.highest() / t.spectrogram->height();
    return band && std::abs(band->start - expected.start) <= pixel && std::abs(band->end - expected.end) <= pixel;
}

bool shows(QWidget* track, QPoint point, const QColor& colour)
{
    const QImage image = track->grab(QRect(point - QPoint(3, 3), QSize(7, 7))).toImage();
    for (int index = 0; index < image.width() * image.height(); ++index) {
        if (image.pixel(index % image.width(), index / image.width()) == colour.rgb())
            return true;
    }
    return false;
}

} // namespace

/// Boxes on the spectrogram, and what lanes do besides events.
class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName("earmark-tests"); }
    void cleanup() { QSettings().clear(); }

    void aRectangleBecomesABoxAndALevelDragDoesNot()
    {
        Timeline t;
        t.drag(t.spectrogram, place(t, 3, 5000), place(t, 1, 2000));
        t.type("2");
        t.drag(t.spectrogram, place(t, 5, 3000), place(t, 7, 3000) + QPoint(0, 7));
        t.type("Ctrl+B");
        const auto events = t.stored().events;
        QVERIFY(t.isWithinAPixel(events.at(0).span, t.span(1, 3)));
        QVERIFY(isNear(t, events[0].band, {2000, 5000}));
        QCOMPARE(events.at(1).classId, t.dog);
        QVERIFY(!events[1].band);
    }

    void stickyModeLabelsEachDrag()
    {
        Timeline t;
        t.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        t.drag(t.spectrogram, place(t, 1, 1000), place(t, 2, 3000));
        t.drag(t.spectrogram, place(t, 1, 5000), place(t, 2, 7000));
        t.startDrag(t.spectrogram, place(t, 4, 1000), place(t, 5, 3000));
        t.type("Esc");
        QTest::mouseRelease(t.spectrogram, Qt::LeftButton);
        QCOMPARE(t.stored().events.size(), 2U);
        QVERIFY(isNear(t, t.stored().events[1].band, {5000, 7000}));
    }

    void aBoxIsMovedAndResized()
    {
        Timeline t;
        t.add({.classId = t.bird, .span = t.span(0.5, 9), .band = {{500, 7500}}});
        const Event box = t.add({.classId = t.dog, .span = t.span(2, 4), .band = {{2000, 4000}}});
        const auto stored = [&] { return t.stored().events.at(1); };
        const auto before = t.stored();
        QTest::mouseClick(t.spectrogram, Qt::LeftButton, {}, place(t, 3, 3000));
        QCOMPARE(t.state().selection.eventIds(), std::vector{box.id});
        t.drag(t.spectrogram, place(t, 3, 3000), place(t, 3, 4000) + QPoint(3, 0));
        QCOMPARE(stored().span, box.span);
        QVERIFY(isNear(t, stored().band, {3000, 5000}));
        QVERIFY(t.undoesAndRedoes(before));

        const double low = stored().band->start;
        t.drag(t.spectrogram, place(t, 3, 5000), place(t, 3.5, 6000));
        QCOMPARE(stored().span, box.span);
        QVERIFY(stored().band->start == low);
        t.drag(t.spectrogram, place(t, 4, 6000), place(t, 6, 9000));
        QVERIFY(t.isWithinAPixel(stored().span, t.span(2, 6)));
        QVERIFY(stored().band == (FrequencyBand{low, 8000}));
    }

    void aRectangleGivesItsBandAndPassesOverOtherBoxes()
    {
        Timeline t;
        const Event high = t.add({.classId = t.dog, .span = t.span(2, 3), .band = {{6000, 7000}}});
        t.add({.classId = t.bird, .span = t.span(2, 4)});
        const auto before = t.stored();
        t.drag(t.spectrogram, place(t, 1, 1000), place(t, 5, 3000));
        t.type("V");
        QCOMPARE(t.stored().events[0], high);
        QVERIFY(isNear(t, t.stored().events[1].band, {1000, 3000}));
        t.type("Shift+V");
        QCOMPARE(t.stored(), before);
    }

    void aShortEventShowsInACrowdAndFollowsItsColour()
    {
        Timeline t;
        const Event pulse = t.add({.classId = t.bird, .span = t.span(8, 8.002), .band = {{2000, 4000}}});
        QVERIFY(shows(t.spectrogram, place(t, 8, 3000), classColour(t.document, t.bird)));
        Edit crowd;
        for (int index = 0; index < 5000; ++index)
            crowd.added.events.push_back({0, t.recordingId, t.bird, {index * 10, index * 10 + 5}, pulse.band});
        t.document.perform(crowd, {});
        t.document.changeClass({t.bird, "bird", "#102030"}, {});
        for (const double seconds : {1.0, 6.0, 8.0}) {
            QCOMPARE(shows(t.spectrogram, place(t, seconds, 4000), QColor(0x102030)), seconds != 6);
            QCOMPARE(shows(t.lanes, t.eventPoint(t.bird, seconds), QColor(0x102030)), seconds != 6);
        }
    }

    void theThresholdIsDraggedSteppedAndReset()
    {
        Timeline t;
        t.propose({});
        QCoreApplication::processEvents();
        const auto stored = [&] { return Project::open(t.projectPath).classes()[1].threshold; };
        const QPoint line = t.lanes->proposalPoint(t.dog, t.at(5));
        t.startDrag(t.lanes, line, line - QPoint(0, 20));
        QCOMPARE(stored(), 0.0);
        QTest::mouseRelease(t.lanes, Qt::LeftButton, {}, line - QPoint(0, 20));
        QCOMPARE(stored(), 0.7);
        QCOMPARE(t.document.undoStack().count(), 1);
        t.type("Z Z X Z");
        QCOMPARE(stored(), 0.6);
        t.action("resetThreshold")->trigger();
        QCOMPARE(stored(), 0.0);
        QVERIFY(t.stored().events.empty());
    }

    void importedProposalsAreReviewedWithoutScores()
    {
        Timeline t;
        t.document.perform({.added = {.proposals = {{t.recordingId, t.bird, t.span(1, 2), 0.8}}}}, {});
        QVERIFY(!t.action("raiseThreshold")->isEnabled());
        t.click(t.lanes->proposalPoint(t.bird, t.at(1.5)));
        t.type("A");
        QCOMPARE(t.stored().present(t.bird), SampleSpans({t.span(1, 2)}));
    }

    void manyLanesAreCompactAndEmptyOnesCanBeHidden()
    {
        Timeline t;
        const int roomy = t.lanes->sizeHint().height() / 2;
        Edit more;
        for (int index = 0; index < 48; ++index)
            more.added.classes.push_back({0, QString::number(index)});
        const Id last = t.document.perform(more, {}).added.classes.back().id;
        t.add({.classId = last, .span = t.span(1, 2)});
        const int compact = t.lanes->sizeHint().height() / 50;
        QVERIFY(compact < 0.7 * roomy);
        t.action("hideEmptyLanes")->trigger();
        QCOMPARE(t.lanes->sizeHint().height(), 2 * compact);
        t.press(Qt::Key_2);
        QCOMPARE(t.lanes->sizeHint().height(), 3 * compact);
        QVERIFY(Timeline().action("hideEmptyLanes")->isChecked());
    }

    void badgesAndToolTipsFollowReboundKeys()
    {
        Timeline t;
        const auto header = [&] { return t.lanes->grab(QRect(4, 0, 100, 60)).toImage(); };
        const QImage before = header();
        t.action("pickClass1")->setShortcut(Qt::Key_Q);
        QVERIFY(header() != before);
        VERIFY_CONTAINS(t.action("pickClass1")->toolTip(), "(Q)");
        t.action("pickClass1")->setShortcut(Qt::Key_1);
        QCOMPARE(header(), before);
    }

    void noKeyHasTwoCommands()
    {
        Timeline t;
        QSet<QKeySequence> taken;
        for (const QAction* action : t.panel->findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(action->objectName()));
                taken << key;
            }
        }
    }
};

QTEST_MAIN(TracksTest)
#include "tracks_test.moc"
