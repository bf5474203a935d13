#include "picture.h"

#include "audio/decoding.h"
#include "audio/wav_writer.h"

#include <QSettings>
#include <QtEndian>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int light = 130;
constexpr int dark = 100;
constexpr double tall = 0.4;
constexpr double flat = 0.15;

/// A float WAV that is a hole in the file, but for a tone of 3 kHz.
QString sparseWav(const QString& path, int rate, double seconds, SecondSpan call)
{
    const std::int64_t bytes = 4 * std::llround(seconds * rate);
    QByteArray header = floatWav({}, rate);
    qToLittleEndian<quint32>(bytes, header.data() + wavHeaderBytes - 4);
    QFile file(writeFile(path, header));
    if (file.open(QIODevice::ReadWrite) && file.resize(wavHeaderBytes + bytes) &&
        file.seek(wavHeaderBytes + 4 * std::llround(call.start * rate)))
        file.write(floatWav(sine(rate, call.length(), 3000, 0.3), rate).sliced(wavHeaderBytes));
    return path;
}

} // namespace

/// The picture shows each sound at its time, whatever the file.
class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void shortPulseIsVisibleAtEveryZoom_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<double>("seconds");
        QTest::newRow("8 kHz") << 8000 << 900.0;
        QTest::newRow("44.1 kHz") << 44100 << 60.0;
        QTest::newRow("384 kHz") << 384000 << 8.0;
    }

    void shortPulseIsVisibleAtEveryZoom()
    {
        QFETCH(int, rate);
        QFETCH(double, seconds);
        const double start = seconds * 0.6137;
        Timeline t(noiseWithCall(rate, seconds, {start, start + 0.002}), rate);
        Viewport& viewport = t.state().viewport;
        const std::int64_t pulse = std::llround((start + 0.001) * rate);
        t.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(lightnessAt(t, pulse / 2) < dark);
        QVERIFY(waveHeightAt(t, pulse / 2) < flat);
        for (bool isDeepest = false; !isDeepest; viewport.zoom(1.7, static_cast<double>(pulse))) {
            isDeepest = !viewport.canZoomIn();
            const QByteArray zoom = QByteArray::number(viewport.samplesPerPixel());
            QVERIFY2(waveHeightAt(t, pulse, 2 + qRound(2 / viewport.samplesPerPixel())) > tall, zoom);
            for (const char* scale : {"linearScale", "logScale", "melScale"}) {
                t.action(scale)->trigger();
                QVERIFY2(lightnessAt(t, pulse) > light, zoom + ' ' + scale);
            }
        }
        QVERIFY(viewport.window().length() < 20);
    }

    void seekingBackInALongMp3AgreesWithSequentialDecoding()
    {
        constexpr int rate = 8000;
        constexpr int clicks = 21;
        const auto timeOf = [](int click) { return 3.21 + 89.7 * click; };
        Timeline t;
        std::vector<float> samples(1800 * rate);
        for (int click = 0; click < clicks; ++click)
            std::ranges::copy(sine(rate, 0.002, 2000, 0.8), samples.begin() + qRound(timeOf(click) * rate));
        writeWav(t.folder.filePath("long.wav"), samples, rate);
        const QString mp3 =
            transcode(t.folder.filePath("long.wav"), t.folder.filePath("long.mp3"), "-compression_level 9");
        const std::vector<float> inOrder = decodeAll(mp3).samples;
        showFile(t, mp3);

        for (int click = clicks - 1; click >= 0; --click) {
            const std::int64_t at = std::llround((timeOf(click) + 0.001) * rate);
            t.state().viewport.zoomTo({at - rate, at + rate});
            QVERIFY(lightnessAt(t, at) > light && lightnessAt(t, at - rate / 5) < dark);
            t.state().viewport.zoomTo({at - 300, at + 300});
            QVERIFY(waveHeightAt(t, at) > tall && waveHeightAt(t, at - 40) < tall && waveHeightAt(t, at + 40) < tall);

            const SampleSpan shown = t.state().viewport.painted();
            std::vector<float> heard(shown.length());
            t.state().audio()->read(shown.start, heard);
            QVERIFY(std::equal(heard.begin(), heard.end(), inOrder.begin() + shown.start));
            for (std::int64_t sample = shown.start; sample < shown.end; ++sample)
                QCOMPARE(t.state().peaks.bestFor(shown).peakOf({sample, sample + 1}).high, inOrder[sample]);
        }
    }

    void eventAtTheEndOfAnHourShowsAtTheSameTimeAtAnyRate()
    {
        Timeline t;
        for (const int rate : {16000, 44100, 96000}) {
            showFile(t, sparseWav(t.folder.filePath(QString("%1.wav").arg(rate)), rate, 3600, {3599, 3599.2}));
            const Recording recording = *t.document.recording();
            const auto at = [&](double seconds) { return std::llround(seconds * rate); };
            t.state().viewport.zoomTo(recording.samples({3598.9, 3599.3}));
            for (const double seconds : {3599.002, 3599.198})
                QVERIFY(lightnessAt(t, at(seconds), 3000) > light && waveHeightAt(t, at(seconds)) > tall);
            for (const double seconds : {3598.99, 3599.21})
                QVERIFY(lightnessAt(t, at(seconds), 3000) < dark && waveHeightAt(t, at(seconds)) < flat);

            const auto pointAt = [&](double seconds) { return t.lanes->eventPoint(t.bird, at(seconds)); };
            Timeline::drag(t.lanes, pointAt(3599), pointAt(3599.2));
            const SecondSpan drawn = recording.seconds(t.document.labels().events.at(0).span);
            VERIFY_NEAR(drawn.start, 3599, 0.001);
            VERIFY_NEAR(drawn.end, 3599.2, 0.001);
        }
    }

    void threeGigabytesOpenAtOnce()
    {
        Timeline t;
        const QString path = sparseWav(t.folder.filePath("huge.wav"), 22050, 36'000, {35'990, 35'991});
        showFile(t, path);
        const SampleSpan call = t.document.recording()->samples({35'990, 35'991});
        t.state().viewport.reveal(call);
        t.spectrogram->grab();
        QVERIFY(t.state().peaks.whole().covered().end < call.start / 10);
        QVERIFY(lightnessAt(t, call.start + call.length() / 2, 3000) > light);
        QVERIFY(waveHeightAt(t, call.start + call.length() / 2) > tall);
        QVERIFY(t.state().tiles.cachedBytes() < 4'000'000);
    }

    void unusualWavsAreDrawn_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("six.wav") << "-rf64 always -af pan=6c|c0=c0|c1=c0|c2=c0|c3=c0|c4=c0|c5=c0";
        QTest::newRow("extensible.wav") << "-c:a pcm_s24le";
        QTest::newRow("chunks.wav") << "-c:a pcm_f32le -write_bext 1 -metadata title=Dawn";
        QTest::newRow("UPPER.WAV") << "-f wav";
    }

    void unusualWavsAreDrawn()
    {
        QFETCH(QString, options);
        Timeline t(noiseWithCall(Timeline::rate, 5, {3, 3.1}));
        showFile(t, transcode(t.audioPath, t.folder.filePath(QTest::currentDataTag()), options));
        QCOMPARE(t.state().viewport.visible(), t.span(0, 5));
        QVERIFY(lightnessAt(t, t.at(3.05)) > light && waveHeightAt(t, t.at(3.05)) > tall);
        QVERIFY(lightnessAt(t, t.at(2.9)) < dark && waveHeightAt(t, t.at(2.9)) < flat);
    }

    void pyramidAgreesWithTheSamples()
    {
        const std::vector<float> samples = noise(1 << 17, 1);
        const SampleReader read = [&](std::int64_t first, std::span<float> piece) {
            std::copy_n(samples.begin() + first, piece.size(), piece.begin());
        };
        for (const int level : {0, 3, 8}) {
            const std::int64_t block = 1 << level;
            PeakPyramid pyramid(level, 1024);
            for (const SampleSpan piece : {SampleSpan{1024, 1792}, {1792, 100'096}, {100'096, 1 << 17}})
                pyramid.append(readPeaks(read, piece, level));
            const std::vector<float> places = noise(200, 1, level);
            for (std::size_t index = 0; index < places.size(); index += 2) {
                const std::int64_t start = 1024 + std::llround(std::abs(places[index]) * 60'000);
                const std::int64_t end = start + 1 + std::llround(std::pow(places[index + 1], 6) * 60'000);
                const auto [low, high] = std::minmax_element(samples.begin() + start / block * block,
                                                             samples.begin() + (end + block - 1) / block * block);
                QCOMPARE(pyramid.peakOf({start, end}), (Peak{*low, *high}));
            }
            QVERIFY(pyramid.peakOf({0, 1024}).isEmpty());
        }
    }

    void anotherLengthKeepsTheViewAndWhatIsComputed()
    {
        Timeline t(noiseWithCall(Timeline::rate, 10, {9, 9.1}));
        const auto setLength = [&](double seconds) {
            Recording recording = *t.document.recording();
            recording.length = t.at(seconds);
            Project::open(t.projectPath).saveRecording(recording);
            t.document.refresh();
        };
        setLength(5);
        t.state().viewport.zoomTo(t.span(2, 3));
        t.state().selection.setRange(t.span(2, 3));
        const QImage before = spectrogramOf(t);
        const auto audio = t.state().audio();
        setLength(10);
        QCOMPARE(t.state().audio(), audio);
        QCOMPARE(t.spectrogram->grab().toImage(), before);
        t.press(Qt::Key_F, Qt::ControlModifier);
        t.state().selection.setCursor(0);
        QVERIFY(lightnessAt(t, t.at(9.05)) > light && waveHeightAt(t, t.at(9.05)) > tall);
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
