#include "picture.h"

#include "timeline/spectrogram/spectrogram_image.h"
#include "timeline/widgets/scales.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

using namespace earmark;
using namespace earmark::test;

namespace {

QString visibleText(const QWidget* widget)
{
    QStringList texts;
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        if (label->isVisible() && label->textFormat() == Qt::PlainText)
            texts << label->text();
    }
    return texts.join('\n');
}

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void callInTheLastMomentIsDrawn()
    {
        Timeline t(noiseWithCall(Timeline::rate, 6.873, {6.825, 6.872}));
        QCOMPARE(t.state().viewport.visible(), t.span(0, 6.873));
        QVERIFY(lightnessAt(t, t.at(6.85)) > 180);
        QVERIFY(lightnessAt(t, t.at(6.7)) < 100);
    }

    void otherZoomLevelsStandInWhileWaiting()
    {
        Timeline t;
        TileStore tiles;
        tiles.setSource(t.state().audio(), t.at(10));
        const auto hasGaps = [&](int width) {
            return renderSpectrogram(tiles, {0, 160000}, t.state().frequencies, {}, {width, 50}).hasGaps;
        };
        QVERIFY(hasGaps(1000));
        tiles.request(zoomLevelFor(160), t.span(0, 10));
        QVERIFY(settles(tiles));
        QVERIFY(!hasGaps(200));
        QVERIFY(!hasGaps(9000));
    }

    void tilesKeepToTheBudgetAndStaleRequestsAreDropped()
    {
        Timeline t;
        TileStore tiles(200'000);
        tiles.setSource(t.state().audio(), t.at(10));
        tiles.request(6, t.span(0, 1));
        tiles.request(8, t.span(0, 1));
        QVERIFY(settles(tiles));
        QVERIFY(!tiles.find(6, 0));
        QVERIFY(tiles.find(8, 0));
        tiles.request(4, t.span(0, 10));
        QVERIFY(settles(tiles));
        QVERIFY(tiles.cachedBytes() > 100'000 && tiles.cachedBytes() <= 200'000);
    }

    void lanesTellEventsCheckedAndUnknownApart()
    {
        Timeline t;
        t.document.drawEvent(t.bird, t.span(1, 2));
        t.document.setChecked(t.span(0, 5), {t.bird}, true);
        const auto colours = [&](Id classId, double seconds) {
            const QImage image = t.lanes->grab(QRect(t.eventPoint(classId, seconds), QSize(16, 1))).toImage();
            std::set<QRgb> found;
            for (int x = 0; x < image.width(); ++x)
                found.insert(image.pixel(x, 0));
            return found;
        };
        QCOMPARE(colours(t.bird, 3), std::set{t.lanes->palette().color(QPalette::Base).rgb()});
        QCOMPARE(colours(t.bird, 1.3).size(), 1U);
        QVERIFY(colours(t.bird, 1.3) != colours(t.bird, 3));
        QCOMPARE(colours(t.bird, 7).size(), 2U);
        QCOMPARE(colours(t.dog, 3), colours(t.bird, 7));
    }

    void manyLanesScrollAndStayLinedUp()
    {
        Timeline t;
        Edit edit;
        for (int index = 0; index < 40; ++index)
            edit.added.classes.push_back({0, QString::number(index)});
        t.editOutside(edit);
        const Id last = t.document.classes().back().id;
        t.document.drawEvent(last, t.span(1, 2));
        QCoreApplication::processEvents();
        QVERIFY(!t.lanes->rect().contains(t.eventPoint(last, 1.5)));
        t.press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(t.lanes->rect().contains(t.eventPoint(last, 1.5)));
        QCOMPARE(t.lanes->width(), t.spectrogram->width());
    }

    void timeScrollBarReachesTheEnd()
    {
        Timeline t;
        t.state().viewport.reset(20'000'000'000, 384'000);
        QTest::keyClick(t.panel->findChild<QScrollBar*>("timeScrollBar"), Qt::Key_End);
        VERIFY_NEAR(t.state().viewport.window().end, 2e10, 20);
    }

    void missingAudioIsNamedUntilItIsRelinked()
    {
        Timeline t;
        Recording recording = *t.document.recording();
        const auto pointTo = [&](const QString& path) {
            recording.path = path;
            Project::open(t.projectPath).saveRecording(recording);
            t.document.refresh();
        };
        pointTo(t.folder.filePath("<b>gone.wav"));
        VERIFY_CONTAINS(visibleText(t.spectrogram), "<b>gone.wav");
        QVERIFY(!t.action("play")->isEnabled());
        pointTo(t.audioPath);
        QCOMPARE(visibleText(t.panel), "");
        QVERIFY(t.action("play")->isEnabled());
    }

    void emptyStatesSayWhatToDo()
    {
        Timeline t;
        t.editOutside({.removed = {.classes = t.document.classes()}});
        VERIFY_CONTAINS(visibleText(t.lanes), "Add a class");
        QVERIFY(t.lanes->findChild<QPushButton*>()->isVisible());
        t.document.showRecording(0);
        VERIFY_CONTAINS(visibleText(t.panel), "Choose one");
    }

    void timesRoundWithoutShowingSixtySeconds()
    {
        QCOMPARE(timeText(59.9996), "1:00.000");
        QCOMPARE(timeText(3723.25, 2), "1:02:03.25");
        QCOMPARE(timeText(3599.7, 0), "1:00:00");
    }
};

QTEST_MAIN(DisplayTest)
#include "display_test.moc"
