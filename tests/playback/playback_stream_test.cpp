#include "playback/playback_stream.h"

#include "audio/decoding.h"
#include "playback/playing.h"
#include "playback/tones.h"

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int deviceRate = Playing::deviceRate;

/// Without the millisecond at each end that is faded.
std::span<const float> unfaded(std::span<const float> samples, int rate)
{
    return samples.subspan(rate / 1000, samples.size() - 2 * (rate / 1000));
}

} // namespace

class PlaybackStreamTest : public QObject {
    Q_OBJECT

private slots:
    void givesExactlyTheSpan()
    {
        const auto samples = noise(100'000, 0.5);
        Playing playing(samples, 16000, {.span = {1234, 90'001}, .first = 1234}, 16000);
        const auto expected = std::span(samples).subspan(1234, 90'001 - 1234);
        QCOMPARE(largestDifference(unfaded(playing.listen(), 16000), unfaded(expected, 16000)), 0.0);
        QVERIFY(playing.stream.isExhausted());
        QCOMPARE(playing.stream.positionAfter(1'000'000), 90'001);
    }

    void clockAgreesWithTheSound_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("percent");
        QTest::addColumn<bool>("keepsPitch");
        for (const int rate : {8000, 44100, 384000}) {
            for (const int percent : {5, 35, 100, 400}) {
                QTest::addRow("%d Hz at %d%%", rate, percent) << rate << percent << false;
                QTest::addRow("%d Hz at %d%% and pitch", rate, percent) << rate << percent << true;
            }
        }
    }

    void clockAgreesWithTheSound()
    {
        QFETCH(int, rate);
        QFETCH(int, percent);
        QFETCH(bool, keepsPitch);
        const SampleSpan span{rate / 10, 3 * rate / 10};
        Playing playing(sineWithPulses(rate, 0.4, {0.05, 0.22, 0.35}), rate,
                        {.span = span, .first = span.start, .speedPercent = percent, .keepsPitch = keepsPitch});
        const auto heard = playing.listen();
        VERIFY_NEAR(heard.size(), 0.2 * deviceRate * 100 / percent, 1);
        const auto loudest = std::ranges::max_element(heard, {}, [](float sample) { return std::abs(sample); });
        VERIFY_NEAR(playing.stream.positionAfter(loudest - heard.begin()), 0.22 * rate,
                    (keepsPitch ? 0.015 : 2e-4) * rate);
    }

    void loopsWithoutAGapWhereTheClockSays()
    {
        const auto samples = noise(10'000, 0.5);
        Playing playing(samples, 8000, {.span = {100, 5101}, .first = 4000, .loops = true}, 8000);
        const auto heard = playing.listen(30'000);
        QCOMPARE(heard.size(), 30'000U);
        QCOMPARE(playing.stream.positionAfter(1101), 100);
        for (std::int64_t index = 8; index < std::ssize(heard); ++index) {
            if (const auto position = playing.stream.positionAfter(index); SampleSpan{108, 5093}.contains(position))
                QCOMPARE(heard[index], samples[position]);
        }
    }

    void seekingBackInAnMp3AgreesWithSequentialDecoding()
    {
        const QTemporaryDir folder;
        const QString path = encodeAudio(folder.filePath("a.mp3"), noise(30 * 44100, 0.3), 44100);
        const auto decoded = decodeAll(path).samples;
        const auto source = std::make_shared<SampleSource>(path);
        for (std::int64_t step = 20; step > 0; --step) {
            const SampleSpan span{step * 65'003, step * 65'003 + 3000};
            Playing playing(source, {.span = span, .first = span.start});
            const auto expected = std::span(decoded).subspan(playing.stream.positionAfter(0), span.length());
            QCOMPARE(largestDifference(unfaded(playing.listen(), 44100), unfaded(expected, 44100)), 0.0);
            QCOMPARE(playing.stream.positionAfter(1000), span.start + 1000);
        }
    }

    void edgesAndLoopsDoNotClick()
    {
        // A low tone, cut at a crest and at a trough.
        PlayRequest request{.span = {120, 9960}, .first = 120, .loops = true};
        Playing playing(sine(deviceRate, 1, 100, 0.9), deviceRate, request);
        playing.heard = {0};
        playing.listen(25'000);
        request.loops = false;
        playing.stream.adjust(request);
        playing.listen();
        QCOMPARE(std::ssize(playing.heard), 1 + 3 * request.span.length());
        playing.heard.push_back(0);
        QVERIFY(largestStep(playing.heard) < 0.04);
    }

    void fadesLeaveAPulseAtTheEdge()
    {
        for (const double seconds : {0.002, 1.0}) {
            for (const int percent : {10, 100, 400}) {
                const auto pulse = sineWithPulses(96000, seconds, {0.001});
                VERIFY_NEAR(peakOf(hearAll(pulse, 96000, {.speedPercent = percent})), 0.8, 0.03);
            }
        }
    }

    void adjustmentsGoOnFromTheSamePlace()
    {
        // The level of a ramp says where the sound is.
        std::vector<float> ramp(4 * deviceRate);
        for (std::size_t index = 0; index < ramp.size(); ++index)
            ramp[index] = 0.9F * static_cast<float>(index) / static_cast<float>(ramp.size());
        Playing playing(ramp, deviceRate, {.span = {0, std::ssize(ramp)}});
        double expected = 0;
        for (const int percent : {100, 5, 400, 35, 100}) {
            playing.stream.adjust({.speedPercent = 200, .keepsPitch = true});
            playing.stream.adjust({.speedPercent = percent});
            playing.listen(10'000);
            expected += 100 * percent;
            const std::int64_t position = playing.stream.positionAfter(std::ssize(playing.heard) - 1);
            VERIFY_NEAR(position, expected, 500);
            VERIFY_NEAR(playing.heard.back(), ramp[position], 1e-4);
        }
        QVERIFY(largestStep(playing.heard) < 0.02);
    }

    void anEndThatIsAlreadyBufferedCanStillBeAdjusted()
    {
        Playing playing(sine(deviceRate, 0.1, 1000, 0.5), deviceRate, {.span = {0, 4800}});
        playing.listen(4700);
        playing.stream.adjust({.loops = true, .speedPercent = 50});
        VERIFY_NEAR(pitchOf(middleHalf(playing.listen(9000)), deviceRate), 500, 0.1);
        playing.stream.adjust({.loops = true, .speedPercent = 50, .keepsPitch = true});
        QCOMPARE(playing.listen(30'000).size(), 30'000U);
        playing.stream.adjust({});
        playing.listen();
        playing.stream.adjust({.loops = true});
        QVERIFY(playing.stream.isExhausted());
    }

    void speedChangesThePitchUnlessItIsKept()
    {
        const auto bat = hearAll(sine(384'000, 0.1, 45'000, 0.5), 384'000, {.speedPercent = 10});
        QCOMPARE(bat.size(), 48'000U);
        VERIFY_NEAR(amplitudeAt(bat, deviceRate, 4500), 0.5, 0.005);

        for (const int percent : {5, 50, 400}) {
            const auto tone = sine(384'000, std::max(0.15, percent / 200.0), 2000, 0.5);
            const auto heard = hearAll(tone, 384'000, {.speedPercent = percent, .keepsPitch = true});
            VERIFY_NEAR(pitchOf(middleHalf(heard), deviceRate), 2000, 5);
            VERIFY_NEAR(peakOf(middleHalf(heard)), 0.5, 0.15);
            VERIFY_NEAR(std::abs(heard.front()) + std::abs(heard.back()), 0, 0.001);
        }
    }

    void ultrasoundDoesNotFoldDown()
    {
        QVERIFY(peakOf(middleHalf(hearAll(sine(384'000, 0.1, 45'000, 0.5), 384'000, {}))) < 1e-4);
    }

    void onlyTheBoxedToneIsHeard_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<double>("inside");
        QTest::addColumn<double>("outside");
        QTest::newRow("middle") << 44100 << 2500.0 << 3500.0 << 3000.0 << 2300.0;
        QTest::newRow("wide") << 44100 << 20.0 << 8000.0 << 3000.0 << 12000.0;
        QTest::newRow("from 0") << 44100 << 0.0 << 1000.0 << 100.0 << 1500.0;
        QTest::newRow("to half the rate") << 16000 << 5000.0 << 8000.0 << 6000.0 << 4000.0;
        QTest::newRow("past half the rate") << 16000 << 5000.0 << 30000.0 << 6000.0 << 4000.0;
        QTest::newRow("narrow and low") << 384000 << 180.0 << 220.0 << 200.0 << 260.0;
        QTest::newRow("narrow and high") << 384000 << 14950.0 << 15050.0 << 15000.0 << 15100.0;
    }

    void onlyTheBoxedToneIsHeard()
    {
        QFETCH(int, rate);
        QFETCH(double, low);
        QFETCH(double, high);
        QFETCH(double, inside);
        QFETCH(double, outside);
        const SampleSpan span{rate / 2, 3 * rate / 2};
        const PlayRequest request{.span = span, .first = span.start, .band = {{low, high}}};
        const auto heard = Playing(twoTones(rate, 2, inside, outside), rate, request).listen();

        // Sample for sample, so the filter neither delays nor shows the joins of its blocks.
        const auto alone = Playing(sine(rate, 2, inside, 0.25), rate, {.span = span, .first = span.start}).listen();
        VERIFY_NEAR(largestDifference(heard, alone), 0, 2e-4);
    }

    void anyBandIsStable()
    {
        const auto samples = noise(4000, 0.3);
        for (const Span<double> band : {Span<double>{0, 0}, {1000, 1000}, {9000, 9500}, {-1, 0.3}, {0.2, 7999.8}})
            QVERIFY(peakOf(hearAll(samples, 16000, {.band = band})) < 0.7);
        QCOMPARE(hearAll(samples, 16000, {.band = {{0, 8000}}}), hearAll(samples, 16000, {}));
    }

    void gainIsExactAndChangesWithoutAClick()
    {
        Playing playing(sine(deviceRate, 3, 100, 0.005), deviceRate, {.span = {0, 3 * deviceRate}});
        for (const double decibels : {0, 40, -20}) {
            playing.stream.adjust({.gainDecibels = decibels});
            playing.listen(deviceRate / 2);
            VERIFY_NEAR(20 * std::log10(peakOf(playing.listen(4800)) / 0.005), decibels, 0.01);
        }
        QVERIFY(largestStep(playing.heard) < 0.01);
    }

    void tooMuchGainNeitherClipsNorDistorts()
    {
        auto samples = sine(deviceRate, 2, 200, 0.001);
        std::ranges::copy(sine(deviceRate, 1, 200, 0.9), samples.begin() + deviceRate / 4);
        const auto heard = hearAll(samples, deviceRate, {.gainDecibels = 40});
        QVERIFY(peakOf(heard) < 1);
        const auto loud = std::span(heard).subspan(deviceRate / 2, deviceRate / 2);
        QVERIFY(amplitudeAt(loud, deviceRate, 200) > 0.9);
        QVERIFY(amplitudeAt(loud, deviceRate, 600) < 0.001);
        VERIFY_NEAR(peakOf(std::span(heard).last(deviceRate / 4)), 0.1, 0.001);
    }

    void bufferIsBoundedAndStopReleasesTheFeeder()
    {
        Playing playing(noise(8000, 0.5), 8000, {.span = {0, 8000}, .loops = true}, 8000);
        QCOMPARE(playing.listen(1).size(), 1U);
        QTest::qWait(100);
        playing.stream.stop();
        playing.feeder.join();
        std::vector<float> buffered(1'000'000);
        QVERIFY(playing.stream.take(buffered) <= 3 * 8000);
    }

    void abandonedSourceStopsItQuietly()
    {
        Playing playing(noise(8000, 0.5), 8000, {.span = {0, 8000}, .loops = true}, 8000);
        playing.source->abandon();
        playing.listen();
        QVERIFY(playing.stream.isStopped());
        QCOMPARE(playing.stream.failure(), "");
    }
};

QTEST_GUILESS_MAIN(PlaybackStreamTest)
#include "playback_stream_test.moc"
