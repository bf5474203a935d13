#include "picture.h"

#include "timeline/overview/overview_strip.h"
#include "timeline/spectrogram/frequency_ruler.h"

#include <QLabel>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QToolBar>

using namespace earmark;
using namespace earmark::test;

/// The controls that change how the sound is shown.
class ViewingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void axisAndTicksHoldAtEveryScaleAndZoom()
    {
        for (const auto scale : {FrequencyScale::Linear, FrequencyScale::Logarithmic, FrequencyScale::Mel}) {
            for (const int rate : {100, 44100, 384000}) {
                FrequencyAxis axis;
                axis.reset(rate);
                axis.setScale(scale);
                QVERIFY(!axis.canZoomOut() && std::isfinite(axis.positionOf(0)));
                const double anchor = axis.hertzAt(0.7);
                for (; axis.canZoomIn(); axis.zoom(1.9, 0.7)) {
                    VERIFY_NEAR(axis.positionOf(anchor), 0.7, 1e-6);
                    const auto ticks = frequencyTicks(axis, 0.08);
                    QVERIFY(ticks.size() >= 4);
                    QVERIFY(axis.positionOf(ticks.front()) < 1.001 && axis.positionOf(ticks.back()) > -0.001);
                    for (std::size_t tick = 1; tick < ticks.size(); ++tick)
                        QVERIFY(axis.positionOf(ticks[tick - 1]) - axis.positionOf(ticks[tick]) > 0.0799);
                }
                axis.scrollBy(1e4);
                QCOMPARE(axis.visible().end, rate / 2.0);
                axis.zoom(1e-4, 0.2);
                QVERIFY(!axis.canZoomOut());
            }
        }
    }

    void scalesColoursAndZoomNeedNoNewTiles()
    {
        Timeline t(noiseWithCall(Timeline::rate, 10, {4, 6}, 1000));
        QImage before = spectrogramOf(t);
        const QSignalSpy arrivals(&t.state().tiles, &TileStore::tileArrived);
        for (const char* name : {"logScale", "melScale", "seaColours", "greyOnBlack", "moreBrightness", "moreContrast",
                                 "zoomFrequencyIn"}) {
            t.action(name)->trigger();
            QVERIFY2(std::exchange(before, spectrogramOf(t)) != spectrogramOf(t), name);
            QVERIFY2(lightnessAt(t, t.at(5), 1000) > 200 && lightnessAt(t, t.at(5), 600) < 140, name);
        }
        t.action("greyOnWhite")->trigger();
        QVERIFY(lightnessAt(t, t.at(2), 1000) > 180);
        QCOMPARE(arrivals.size(), 0);

        t.action("window4096")->trigger();
        spectrogramOf(t);
        QCOMPARE(t.state().tiles.find(zoomLevelFor(t.state().viewport.samplesPerPixel()), 0)->bins, 2049);
    }

    void louderIsAlwaysFurtherFromTheBackground()
    {
        for (const auto map : {ColourMap::Heat, ColourMap::Sea, ColourMap::GreyOnBlack, ColourMap::GreyOnWhite}) {
            const auto table = colourTable(map, {0, 255});
            for (int level = 8; level < 256; ++level)
                QVERIFY((qGray(table[level]) - qGray(table[level - 8])) * (map == ColourMap::GreyOnWhite ? -1 : 1) > 0);
        }
    }

    void choicesLastAndContrastResets()
    {
        {
            Timeline t;
            t.press(Qt::Key_4, Qt::ControlModifier);
            t.press(Qt::Key_W);
            t.panel->findChild<QSlider*>("contrastSlider")->setValue(4);
        }
        QSettings().setValue("display/windowLength", 7);
        Timeline t;
        QCOMPARE(t.state().frequencies.scale(), FrequencyScale::Logarithmic);
        QVERIFY(t.action("logScale")->isChecked() && t.action("automaticWindow")->isChecked());
        QVERIFY(!t.panel->findChild<Track*>("waveform")->isVisible());
        QCOMPARE(t.state().display->contrast, 4);
        t.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(t.panel->findChild<QSlider*>("contrastSlider")->value(), 0);
    }

    void rulerAndSelectionZoomInFrequency()
    {
        Timeline t;
        const FrequencyAxis& axis = t.state().frequencies;
        auto* ruler = t.panel->findChild<FrequencyRuler*>();
        Timeline::drag(ruler, {50, ruler->height() / 2}, {50, ruler->height() / 4});
        VERIFY_NEAR(axis.visible().start, 3900, 60);
        VERIFY_NEAR(axis.visible().end, 6100, 60);
        t.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QWheelEvent wheel({50, 0}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(ruler, &wheel);
        VERIFY_NEAR(axis.visible().start, 8000 - 8000 / 1.4, 1);
        QTest::mouseDClick(ruler, Qt::LeftButton);
        QCOMPARE(axis.visible(), (FrequencyBand{0, 8000}));

        t.state().drawEvent(t.bird, t.span(2, 3), FrequencyBand{1000, 2000});
        t.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_NEAR(axis.visible().start, 950, 1);
        VERIFY_NEAR(axis.visible().end, 2050, 1);
    }

    void readOutGivesTimeFrequencyAndLevel()
    {
        Timeline t(sine(Timeline::rate, 10, 4000, 0.1));
        spectrogramOf(t);
        const auto* readout = t.panel->findChild<QLabel*>("cursorReadout");
        QTest::mouseMove(t.window.windowHandle(), t.spectrogram->mapTo(&t.window, t.spectrogram->pointAt(t.at(7.5))));
        const QStringList parts = readout->text().split(' ', Qt::SkipEmptyParts);
        QCOMPARE(parts.size(), 5);
        VERIFY_NEAR(parts[0].section(':', 1).toDouble(), 7.5, 0.02);
        VERIFY_NEAR(parts[1].toDouble(), 4, 0.05);
        VERIFY_NEAR(parts[3].toDouble(), -20, 3);
        QTest::mouseMove(t.window.windowHandle(), t.list->geometry().center());
        QCOMPARE(readout->text(), "");
    }

    void channelChoiceReachesPictureSoundAndEvents()
    {
        Timeline t;
        const auto left = noiseWithCall(Timeline::rate, 5, {1, 2});
        const auto right = noiseWithCall(Timeline::rate, 5, {3, 4});
        std::vector<float> both;
        for (std::size_t index = 0; index < left.size(); ++index)
            both.insert(both.end(), {left[index], right[index]});
        QVERIFY(!t.action("nextChannel")->isEnabled());
        showFile(t, writeFile(t.folder.filePath("stereo.wav"), floatWav(both, Timeline::rate, 2)));
        QVERIFY(lightnessAt(t, t.at(1.5)) > 180 && lightnessAt(t, t.at(3.5)) > 180);

        t.action("channel2")->trigger();
        QVERIFY(lightnessAt(t, t.at(1.5)) < 100 && lightnessAt(t, t.at(3.5)) > 180);
        QVERIFY(waveHeightAt(t, t.at(1.5)) < 0.15 && waveHeightAt(t, t.at(3.5)) > 0.4);
        std::vector<float> heard(right.size());
        t.state().audio()->read(0, heard);
        QVERIFY(heard == right);
        t.state().drawEvent(t.bird, t.span(3, 4));
        QCOMPARE(t.document.labels().events.at(0).channel, 1);

        t.document.showRecording(t.recordingId);
        t.state().drawEvent(t.bird, t.span(3, 4));
        QVERIFY(t.state().audio() && !t.stored().events.at(0).channel && !t.action("channel2")->isVisible());
    }

    void overviewShowsEverythingAndMovesTheView()
    {
        using enum OverviewStrip::Row;
        Timeline t(noiseWithCall(Timeline::rate, 100, {80, 81}));
        t.document.drawEvent(t.dog, t.span(60, 60.002));
        t.document.setChecked(t.span(40, 50), {t.bird, t.dog}, true);
        t.document.setChecked(t.span(50, 55), {t.bird}, true);
        QVERIFY(settles(t.state().peaks));
        auto* overview = t.panel->findChild<OverviewStrip*>();
        const auto xAt = [&](double seconds) { return static_cast<int>(overview->xOf(seconds * Timeline::rate)); };
        const QImage image = overview->grab().toImage();
        const auto colourAt = [&](OverviewStrip::Row row, double seconds) {
            return image.pixelColor(xAt(seconds), overview->rowRect(row).top() + 3);
        };
        const QColor empty = overview->palette().color(QPalette::Base);
        QVERIFY(colourAt(Sound, 80.5) != empty && colourAt(Sound, 70) == empty);
        QVERIFY(colourAt(Events, 60) != empty && colourAt(Events, 61) == empty && colourAt(Checked, 70) == empty);
        QVERIFY(colourAt(Checked, 45).lightness() < colourAt(Checked, 52).lightness() &&
                colourAt(Checked, 52) != empty);

        const auto startSeconds = [&] { return t.state().viewport.window().start / Timeline::rate; };
        Timeline::drag(overview, {xAt(5), 10}, {xAt(25), 10});
        VERIFY_NEAR(startSeconds(), 20, 0.2);
        QTest::mouseClick(overview, Qt::LeftButton, {}, {xAt(80), 10});
        VERIFY_NEAR(startSeconds(), 65, 0.2);
        Timeline::drag(overview, {20, 10}, {40, 10});
        VERIFY_NEAR(startSeconds(), 65, 0.2);
    }

    void toolBarsFitANarrowPanel()
    {
        Timeline t;
        for (const QToolBar* bar : t.panel->findChildren<QToolBar*>())
            QVERIFY2(bar->sizeHint().width() <= 900, QByteArray::number(bar->sizeHint().width()));
        const auto* readout = t.panel->findChild<QLabel*>("cursorReadout");
        QVERIFY(readout->width() >= readout->fontMetrics().horizontalAdvance("59:59.000   22.2 kHz   -100 dB"));
    }
};

QTEST_MAIN(ViewingTest)
#include "viewing_test.moc"
