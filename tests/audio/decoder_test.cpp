#include "audio/decoding.h"
#include "audio/resampler.h"
#include "base/files.h"
#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

// Not just past a multiple of 576 samples, where some versions of ffmpeg write a wrong padding into an MP3.
constexpr double seconds = 1.8831;
const std::vector<double> pulseTimes = {0.02, 0.9137, 1.86};

void verifyPulses(const std::vector<float>& samples, int rate, const std::vector<double>& expected, double tolerance)
{
    const std::vector<double> found = findPulses(samples, rate);
    QCOMPARE(found.size(), expected.size());
    for (std::size_t index = 0; index < found.size(); ++index)
        VERIFY_NEAR(found[index], expected[index], tolerance);
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void losslessFormatsGiveTheirSamples_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("bits");
        QTest::newRow("u8.wav") << "-c:a pcm_u8" << 8;
        QTest::newRow("s16.WAV") << "-c:a pcm_s16le" << 16;
        QTest::newRow("s24-extensible.wav") << "-c:a pcm_s24le" << 24;
        QTest::newRow("s32.wav") << "-c:a pcm_s32le" << 24;
        QTest::newRow("extra-chunks.wav") << "-c:a pcm_f32le -write_bext 1 -metadata title=x" << 24;
        QTest::newRow("f64.wav") << "-c:a pcm_f64le" << 24;
        QTest::newRow("mu-law.wav") << "-c:a pcm_mulaw" << 6;
        QTest::newRow("rf64.wav") << "-rf64 always -af pan=6c|c0=c0|c1=c0|c2=c0|c3=c0|c4=c0|c5=c0" << 16;
        QTest::newRow("streamed.wav") << "-seekable 0" << 16;
        QTest::newRow("s16.w64") << "" << 16;
        QTest::newRow("s24.aiff") << "-c:a pcm_s24be -write_id3v2 1 -metadata title=x" << 24;
        QTest::newRow("f32.caf") << "-c:a pcm_f32be" << 24;
        QTest::newRow("s16.au") << "" << 16;
        QTest::newRow("s24.flac") << "" << 24;
        QTest::newRow("flac-named.mp3") << "-f flac" << 24;
        QTest::newRow("alac.m4a") << "-c:a alac" << 24;
        QTest::newRow("pcm.mov") << "-c:a pcm_s16le" << 16;
        QTest::newRow("f32.wv") << "" << 24;
    }

    void losslessFormatsGiveTheirSamples()
    {
        QFETCH(QString, options);
        QFETCH(int, bits);
        const auto signal = noise(50'004, 0.9);
        const Decoded decoded =
            decodeAll(encodeAudio(m_folder.filePath(QTest::currentDataTag()), signal, 44100, options));
        QCOMPARE(decoded.sourceRate, 44100);
        QCOMPARE(decoded.samples.size(), signal.size());
        VERIFY_NEAR(largestDifference(decoded.samples, signal), 0, std::ldexp(1, 1 - bits));
        QCOMPARE(decoded.damage, "");
    }

    void lossyFormatsKeepLengthAndTimes_data()
    {
        const QString picture = "-f lavfi -i color=size=32x32:rate=5:duration=3 -c:v mpeg4 ";
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("rate");
        QTest::newRow("constant.mp3") << "-b:a 192k" << 44100;
        QTest::newRow("variable.mp3") << "-q:a 2 -ac 2 -write_id3v1 1 -metadata title=x" << 48000;
        QTest::newRow("low.mp3") << "-b:a 64k" << 8000;
        QTest::newRow("vorbis.ogg") << "-c:a libvorbis -q:a 8" << 44100;
        QTest::newRow("low.ogg") << "-c:a libvorbis -q:a 8" << 8000;
        QTest::newRow("music.opus") << "-b:a 128k" << 48000;
        QTest::newRow("opus.webm") << "-b:a 128k" << 48000;
        QTest::newRow("aac.m4a") << "-b:a 192k" << 44100;
        QTest::newRow("high.m4a") << "-b:a 256k" << 96000;
        QTest::newRow("video.mp4") << picture + "-b:a 192k" << 48000;
        QTest::newRow("video.mkv") << picture + "-c:a libopus -b:a 128k" << 48000;
    }

    void lossyFormatsKeepLengthAndTimes()
    {
        QFETCH(QString, options);
        QFETCH(int, rate);
        const auto signal = sineWithPulses(rate, seconds, pulseTimes);
        const Decoded decoded =
            decodeAll(encodeAudio(m_folder.filePath(QTest::currentDataTag()), signal, rate, options));
        QCOMPARE(decoded.sourceRate, rate);
        QCOMPARE(decoded.samples.size(), signal.size());
        verifyPulses(decoded.samples, rate, pulseTimes, 0.75 / rate);
        QCOMPARE(decoded.damage, "");
    }

    void veryShortFilesKeepTheirLength()
    {
        for (const QString name : {"short.ogg", "short.mp3", "short.m4a", "short.opus"}) {
            for (const std::size_t length : {480, 4000, 14'401}) {
                const QString path = encodeAudio(m_folder.filePath(name), noise(length, 0.1), 48000);
                QCOMPARE(decodeAll(path).samples.size(), length);
            }
        }
    }

    void estimatesTheDurationOfAnMp3WithoutAHeader()
    {
        const QString path = encodeAudio(m_folder.filePath("bare.mp3"), noise(96000, 0.1), 48000, "-write_xing 0");
        VERIFY_NEAR(Decoder(path).estimatedDuration(), 2, 0.1);
    }

    void findsTracksThatNoHeaderLists()
    {
        const auto signal = sineWithPulses(48000, seconds, pulseTimes);
        const Decoded decoded = decodeAll(encodeAudio(m_folder.filePath("camera.mts"), signal, 48000, "-c:a ac3"));
        // This container cannot state the encoder's delay.
        verifyPulses(decoded.samples, 48000, pulseTimes, 0.006);
        QCOMPARE(decoded.damage, "");
    }

    void everyRateGivesTheSameTimes()
    {
        for (const int rate : {8000, 16000, 44100, 96000, 384000}) {
            const auto signal = sineWithPulses(rate, seconds, pulseTimes);
            const QString path = writeFile(m_folder.filePath("rate.wav"), floatWav(signal, rate));
            VERIFY_NEAR(Decoder(path).estimatedDuration(), seconds, 1.0 / rate);
            for (const int outputRate : {16000, 44100}) {
                const Decoded decoded = decodeAll(path, outputRate);
                QCOMPARE(std::ssize(decoded.samples), (std::ssize(signal) * outputRate + rate - 1) / rate);
                verifyPulses(decoded.samples, outputRate, pulseTimes, 0.25 / outputRate);
                QVERIFY(decoded.samples == decodeAll(path, outputRate, 333).samples);
            }
        }
    }

    void resamplerKeepsEvenTheShortestInput()
    {
        for (const auto& [from, to] :
             {std::pair(44100, 16000), {8000, 44100}, {384000, 8000}, {22051, 22050}, {7, 7}}) {
            for (const std::int64_t length : {0, 1, 2, 31, 1000}) {
                Resampler resampler(from, to);
                std::vector<float> output;
                resampler.process(std::vector<float>(length, 0.5F), output);
                resampler.drain(output);
                QCOMPARE(std::ssize(output), (length * to + from - 1) / from);
                QVERIFY(length == 0 || output.front() > 0);
            }
        }
    }

    void resamplerRemovesWhatWouldAlias()
    {
        Resampler resampler(96000, 16000);
        std::vector<float> output;
        resampler.process(sine(96000, 0.5, 13000, 1), output);
        VERIFY_NEAR(largestDifference(std::span(output).subspan(1000, 1000), std::vector<float>(1000)), 0, 1e-4);
    }

    void monoIsThePlainMeanOfTheChannels()
    {
        for (const int channels : {2, 6, 70, 1024}) {
            const auto interleaved = noise(300 * channels, 0.9);
            std::vector<float> mean(300);
            for (std::size_t index = 0; index < interleaved.size(); ++index)
                mean[index / channels] += interleaved[index] / static_cast<float>(channels);
            QString path = writeFile(m_folder.filePath("many.wav"), floatWav(interleaved, 48000, channels));
            QCOMPARE(decodeAll(path).sourceChannels, channels);
            VERIFY_NEAR(largestDifference(decodeAll(path).samples, mean), 0, 1e-6);
            if (channels <= 6) {
                path = transcode(path, m_folder.filePath("planar.wv"));
                VERIFY_NEAR(largestDifference(decodeAll(path).samples, mean), 0, 1e-6);
            }
        }
    }

    void samplesThatAreNotFiniteBecomeZero()
    {
        const std::vector<float> stereo = {NAN, 0.5F, INFINITY, -INFINITY, 3, 1};
        const QString path = writeFile(m_folder.filePath("nan.wav"), floatWav(stereo, 8000, 2));
        const std::vector<float> expected = {0.25F, 0, 2};
        QVERIFY(decodeAll(path).samples == expected);
        QVERIFY(decodeAll(transcode(path, m_folder.filePath("nan.mka"), "-c copy")).samples == expected);
    }

    void followsAChangeOfRateAndChannels()
    {
        const auto part = [&](int rate, const QString& options) {
            // A whole number of AAC frames at both rates.
            const auto signal = sineWithPulses(rate, 1.024, {0.5});
            return readWholeFile(encodeAudio(m_folder.filePath("part.aac"), signal, rate, options), 1 << 20);
        };
        const Decoded decoded =
            decodeAll(writeFile(m_folder.filePath("joined.aac"), part(48000, "") + part(16000, "-ac 2")));
        QCOMPARE(decoded.sourceRate, 48000);
        const double firstDelay = 1024.0 / 48000;
        const double bothDelays = firstDelay + 1024.0 / 16000;
        VERIFY_NEAR(static_cast<double>(decoded.samples.size()) / 48000, 2.048 + bothDelays, 1e-9);
        verifyPulses(decoded.samples, 48000, {0.5 + firstDelay, 1.524 + bothDelays}, 1e-4);
    }

    void aNameIsOnlyAName()
    {
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(m_folder.path()));
        const auto signal = noise(100, 0.5);
        for (const QString name :
             {"concat:a.wav|b.wav", "12:30:00.wav", ":a.wav", "100%d%20.wav", "새소리 ü.wav", "-"}) {
            writeFile(m_folder.path() + '/' + name, floatWav(signal, 8000));
            QVERIFY2(decodeAll(name).samples == signal, qPrintable(name));
        }
    }

    void readsRealRecordings()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        for (const QString name : {"office/test/test_000.opus", "birds/test/nips4b_005.opus"}) {
            const QString path = referencePath("data/" + name);
            const Decoded decoded = decodeAll(path);
            const QString converted = transcode(path, m_folder.filePath("real.wav"), "-c:a pcm_f32le");
            VERIFY_NEAR(largestDifference(decoded.samples, decodeAll(converted).samples), 0, 1e-6);
            QCOMPARE(decoded.damage, "");
        }
        QCOMPARE(decodeAll(referencePath("data/office/test/test_000.opus"), 44100).samples.size(), 441'000U);
    }
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "decoder_test.moc"
