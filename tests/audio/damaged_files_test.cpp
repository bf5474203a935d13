#include "audio/audio_info.h"
#include "audio/decoding.h"
#include "base/files.h"
#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <sys/stat.h>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 48000;

QByteArray withDataSize(QByteArray wav, quint32 bytes)
{
    qToLittleEndian(bytes, wav.data() + wavHeaderBytes - 4);
    return wav;
}

QByteArray noiseBytes(int count, unsigned seed = 1)
{
    QByteArray bytes;
    for (const float value : noise(count, 127, seed))
        bytes += static_cast<char>(static_cast<int>(value));
    return bytes;
}

} // namespace

class DamagedFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<float> m_signal = sineWithPulses(rate, 6, {0.5, 5.5});
    QByteArray m_wav = floatWav(m_signal, rate);

    QString write(const QByteArray& content, const QString& name = "input.wav")
    {
        return writeFile(m_folder.filePath(name), content);
    }

    QByteArray encoded(const QString& name, const QString& options = {})
    {
        return readWholeFile(transcode(write(m_wav), m_folder.filePath(name), options), 1 << 24);
    }

    static void verifyRefused(const QString& path, const QString& cause)
    {
        VERIFY_CONTAINS(errorFrom([&] { probeAudio(path); }), path + ": " + cause);
        VERIFY_CONTAINS(errorFrom([&] { const Decoder decoder(path); }), path + ": " + cause);
    }

private slots:
    void errorsNameTheFileAndTheCause()
    {
        verifyRefused(m_folder.filePath("gone.wav"), "no such file");
        verifyRefused(m_folder.path(), "is a folder");
        verifyRefused(write({}), "is empty");
        verifyRefused(write(m_wav.first(wavHeaderBytes)), "has a header but no audio");
        verifyRefused(write(floatWav({}, rate)), "has a header but no audio");
        verifyRefused(write(floatWav({}, rate) + QByteArray("LIST\4\0\0\0INFO", 12)), "has a header but no audio");
        verifyRefused(write(encoded("none.flac", "-t 0"), "none.flac"), "has a header but no audio");
        verifyRefused(write(m_wav.first(34)), "has a damaged or incomplete header");
        verifyRefused(write("onset\toffset\n0.5\t1.5\n", "text.mp3"), "is not audio");
        verifyRefused(write(noiseBytes(100'000), "random.mp3"), "is not audio");
        verifyRefused(write(encoded("mute.mp4", "-f lavfi -i color=size=32x32:duration=1 -an -c:v mpeg4"), "mute.mp4"),
                      "has no audio track");
        const QString pipe = m_folder.filePath("pipe.wav");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), 0600), 0);
        verifyRefused(pipe, "is a pipe");
    }

    void absurdHeadersAreRefused()
    {
        verifyRefused(write(floatWav(m_signal, 1)), "has a sample rate of 1 Hz");
        verifyRefused(write(floatWav(m_signal, 2'000'000'000)), "has a sample rate of 2000000000 Hz");
        verifyRefused(write(floatWav(m_signal, rate, 9000)), "has 9000 channels");
        verifyRefused(write(floatWav(m_signal, rate, 0)), "has");
    }

    void referencesToOtherFilesAreNotFollowed()
    {
        write(encoded("target.mp3"), "target.mp3");
        verifyRefused(write("ffconcat version 1.0\nfile target.mp3\n"), "is not audio");
        verifyRefused(write("#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\ntarget.mp3\n#EXT-X-ENDLIST\n", "list.m3u8"),
                      "is not audio");
    }

    void aCutOffWavGivesWhatIsThere()
    {
        const QString path = write(m_wav.first(wavHeaderBytes + 4 * 72'000 + 3));
        const Decoded decoded = decodeAll(path);
        QCOMPARE(largestDifference(decoded.samples, std::span(m_signal).first(72'000)), 0);
        VERIFY_CONTAINS(decoded.damage, "is cut off: it holds 25%");
        QCOMPARE(probeAudio(path).length, 72'000);
        QCOMPARE(probeAudio(path).damage, decoded.damage);
    }

    void anUnfinishedHeaderLosesNothing()
    {
        QByteArray rf64 = encoded("rf64.wav", "-rf64 always -c:a pcm_f32le");
        rf64.replace(20, 24, QByteArray(24, '\0'));
        for (const QByteArray& content : {withDataSize(m_wav, 0), withDataSize(m_wav, 40'000), rf64}) {
            const Decoded decoded = decodeAll(write(content));
            QCOMPARE(largestDifference(decoded.samples, m_signal), 0);
            VERIFY_CONTAINS(decoded.damage, "unfinished header");
        }
    }

    void whatFollowsTheAudioIsNotAudio()
    {
        const QByteArray chunk = QByteArray("guan\0\x20\0\0", 8) + QByteArray(0x2000, 'x');
        for (const QByteArray& tail : {chunk, "TAG" + QByteArray(125, ' '), QByteArray(10'000, '\0')}) {
            const Decoded decoded = decodeAll(write(m_wav + tail));
            QCOMPARE(largestDifference(decoded.samples, m_signal), 0);
            QCOMPARE(decoded.damage, "");
        }
    }

    void otherCutOffFilesGiveTheirBeginning()
    {
        for (const QString name : {"cut.flac", "cut.mp3", "cut.m4a", "cut.mka", "cut.aiff", "cut.w64", "cut.opus"}) {
            const QByteArray whole = encoded(name, name == "cut.m4a" ? "-movflags faststart" : "");
            const Decoded decoded = decodeAll(write(whole.first(whole.size() / 2), name));
            QVERIFY2(!decoded.damage.isEmpty(), qPrintable(name));
            const auto pulses = findPulses(decoded.samples, rate);
            QCOMPARE(pulses.size(), 1U);
            VERIFY_NEAR(pulses.front(), 0.5, 0.003);
        }
    }

    void soundsAfterADamagedPartKeepTheirTimes_data()
    {
        QTest::addColumn<double>("tolerance");
        QTest::newRow("hole.flac") << 1e-5;
        QTest::newRow("hole.m4a") << 1e-4;
        QTest::newRow("hole.opus") << 1e-4;
        QTest::newRow("hole.ogg") << 0.025;
        // MP3 has no timestamps that could tell how much is lost.
        QTest::newRow("hole.mp3") << 0.1;
    }

    void soundsAfterADamagedPartKeepTheirTimes()
    {
        QFETCH(double, tolerance);
        const QString name = QTest::currentDataTag();
        QByteArray content = encoded(name);
        content.replace(content.size() / 2, 600, noiseBytes(600));
        const QString path = write(content, name);
        const Decoded decoded = decodeAll(path);
        QVERIFY(!decoded.damage.isEmpty());
        const auto pulses = findPulses(decoded.samples, rate);
        QVERIFY(!pulses.empty());
        VERIFY_NEAR(pulses.back(), 5.5, tolerance);
        QCOMPARE(probeAudio(path).length, std::ssize(decoded.samples));
    }

    void scrambledFilesGiveFiniteAudioOrAnError()
    {
        for (const QString name : {"any.wav", "any.flac", "any.mp3", "any.ogg", "any.m4a", "any.webm"}) {
            const QByteArray whole = encoded(name, "-t 0.5");
            for (unsigned seed = 0; seed < 30; ++seed) {
                QByteArray content = whole;
                for (const float place : noise(4, 1, seed))
                    content.replace(static_cast<int>(std::pow(place, 4) * (whole.size() - 2)), 2, noiseBytes(2, seed));
                const QString path = write(content, name);
                std::vector<float> samples;
                const QString error = errorFrom([&] { samples = decodeAll(path).samples; });
                QVERIFY(samples.empty() ? error.startsWith(path) : largestDifference(samples, samples) == 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DamagedFilesTest)
#include "damaged_files_test.moc"
