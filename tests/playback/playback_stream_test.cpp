#include "playback/playback_stream.h"

#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

#include <thread>

using namespace earmark;

namespace {

/// A stream with its feeder running, and the test in the place of the device.
struct Playing {
    Playing(const std::vector<float>& samples, int rate, PlayRequest request, int outputRate)
        : source(
              std::make_shared<SampleSource>(test::writeFile(folder.filePath("a.wav"), test::floatWav(samples, rate)))),
          stream(source, request, outputRate)
    {
    }

    ~Playing() { stream.stop(); }

    std::vector<float> listen(std::size_t most = 10'000'000)
    {
        std::vector<float> heard(most);
        std::size_t count = 0;
        const QDeadlineTimer deadline(30'000);
        while (count < most && !stream.isExhausted() && !stream.isStopped() && !deadline.hasExpired()) {
            count += stream.take(std::span(heard).subspan(count, std::min<std::size_t>(777, most - count)));
            std::this_thread::yield();
        }
        heard.resize(count);
        return heard;
    }

    QTemporaryDir folder;
    std::shared_ptr<SampleSource> source;
    PlaybackStream stream;
    std::jthread feeder{&PlaybackStream::feed, &stream};
};

} // namespace

class PlaybackStreamTest : public QObject {
    Q_OBJECT

private slots:
    void givesExactlyTheSpan()
    {
        const auto samples = test::noise(100'000, 0.5);
        Playing playing(samples, 16000, {.span = {1234, 90'001}, .first = 1234}, 16000);
        QCOMPARE(test::largestDifference(playing.listen(), std::span(samples).subspan(1234, 90'001 - 1234)), 0.0);
        QVERIFY(playing.stream.isExhausted());
        QCOMPARE(playing.stream.positionAfter(1'000'000), 90'001);
    }

    void clockAgreesWithResampledSound_data()
    {
        QTest::addColumn<int>("rate");
        for (const int rate : {8000, 44100, 384000})
            QTest::addRow("%d", rate) << rate;
    }

    void clockAgreesWithResampledSound()
    {
        QFETCH(int, rate);
        Playing playing(test::sineWithPulses(rate, 4, {0.5, 2.25, 3.5}), rate, {{rate, 3 * rate}, rate}, 48000);
        const auto heard = playing.listen();
        QCOMPARE(heard.size(), 96000U);
        const auto pulses = test::findPulses(heard, 48000);
        QCOMPARE(pulses.size(), 1U);
        VERIFY_NEAR(playing.stream.positionAfter(std::llround(pulses[0] * 48000)), 2.25 * rate, 2e-4 * rate);
    }

    void loopsWithoutAGapWhereTheClockSays()
    {
        const auto samples = test::noise(10'000, 0.5);
        Playing playing(samples, 8000, {.span = {100, 5101}, .first = 4000, .loops = true}, 8000);
        const auto heard = playing.listen(30'000);
        QCOMPARE(heard.size(), 30'000U);
        QCOMPARE(heard[1101], samples[100]);
        for (std::int64_t index = 0; index < std::ssize(heard); ++index)
            QCOMPARE(heard[index], samples[playing.stream.positionAfter(index)]);
    }

    void bufferIsBoundedAndStopReleasesTheFeeder()
    {
        Playing playing(test::noise(8000, 0.5), 8000, {.span = {0, 8000}, .loops = true}, 8000);
        QCOMPARE(playing.listen(1).size(), 1U);
        QTest::qWait(100);
        playing.stream.stop();
        playing.feeder.join();
        std::vector<float> buffered(1'000'000);
        QVERIFY(playing.stream.take(buffered) <= 3 * 8000);
    }

    void abandonedSourceStopsItQuietly()
    {
        Playing playing(test::noise(8000, 0.5), 8000, {.span = {0, 8000}, .loops = true}, 8000);
        playing.source->abandon();
        playing.listen();
        QVERIFY(playing.stream.isStopped());
        QCOMPARE(playing.stream.failure(), "");
    }
};

QTEST_GUILESS_MAIN(PlaybackStreamTest)
#include "playback_stream_test.moc"
