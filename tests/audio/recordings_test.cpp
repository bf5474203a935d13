#include "audio/audio_files.h"
#include "audio/audio_info.h"
#include "audio/decoding.h"
#include "audio/sample_source.h"
#include "audio/wav_writer.h"
#include "base/disk_cache.h"
#include "base/error.h"
#include "support/media_files.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

#include <future>

using namespace earmark;
using namespace earmark::test;

#if __has_feature(thread_sanitizer)
constexpr int slowdown = 20;
#else
constexpr int slowdown = 1;
#endif

class RecordingsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString wav(const QString& name, std::span<const float> samples, int rate = 44100)
    {
        writeWav(m_folder.filePath(name), samples, rate);
        return m_folder.filePath(name);
    }

private slots:
    void writtenWavsClipAndRoundTrip()
    {
        const Decoded decoded = decodeAll(wav("written.wav", std::vector<float>{0, 0.5F, -1, 7, -7, NAN}, 22050));
        QCOMPARE(decoded.sourceRate, 22050);
        QCOMPARE(decoded.samples, (std::vector<float>{0, 0.5F, -1, 32767 / 32768.0F, -1, 0}));
        QCOMPARE(decodeAll(wav("again.wav", decoded.samples)).samples, decoded.samples);
        VERIFY_CONTAINS(errorFrom([&] { wav("no/folder.wav", {}); }), "folder.wav: cannot be written");
    }

    void fingerprintFollowsTheSamples()
    {
        // Longer than the part that is hashed whole.
        auto signal = noise(3'000'001, 0.5);
        const QString path = wav("long.wav", signal);
        const AudioInfo info = probeAudio(path);
        QCOMPARE(info.length, 3'000'001);
        QCOMPARE(info.sampleRate, 44100);
        QCOMPARE(info.channels, 1);
        QCOMPARE(QByteArray::fromHex(info.fingerprint).size(), 20);
        for (const auto& [name, options] : {std::pair("copy.flac", "-compression_level 0"),
                                            {"tagged.wav", "-metadata title=Dawn -c:a pcm_s24le"},
                                            {"doubled.flac", "-compression_level 0 -af pan=stereo|c0=c0|c1=c0"}})
            QCOMPARE(probeAudio(transcode(path, m_folder.filePath(name), options)).fingerprint, info.fingerprint);

        const auto differs = [&](std::span<const float> samples, int rate) {
            return probeAudio(wav("other.wav", samples, rate)).fingerprint != info.fingerprint;
        };
        QVERIFY(differs(signal, 48000));
        QVERIFY(differs(std::span(signal).first(3'000'000), 44100));
        auto changed = signal;
        changed[(1 << 21) - 1] = 1;
        QVERIFY(differs(changed, 44100));
        std::fill_n(signal.begin() + 2'800'000, 100'000, 0.0F);
        QVERIFY(differs(signal, 44100));
    }

    void aHugeWavOpensAtOnce()
    {
        // Ten hours, nearly all of them a hole in the file.
        constexpr std::int64_t length = 36'000LL * 22050;
        const std::vector<float> ending = {0.25F, -0.5F};
        QByteArray header = floatWav({}, 22050);
        qToLittleEndian<quint32>(4 * length, header.data() + wavHeaderBytes - 4);
        QFile file(writeFile(m_folder.filePath("huge.wav"), header));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(wavHeaderBytes + 4 * (length - 2)));
        file.write(floatWav(ending, 22050).sliced(wavHeaderBytes));
        file.close();

        const std::clock_t before = std::clock();
        const AudioInfo info = probeAudio(file.fileName());
        std::vector<float> samples(3, 1);
        SampleSource(file.fileName()).read(length - 2, samples);
        QVERIFY(std::clock() - before < CLOCKS_PER_SEC / 2 * slowdown);
        QCOMPARE(info.length, length);
        QCOMPARE(info.damage, "");
        QCOMPARE(samples, (std::vector<float>{0.25F, -0.5F, 0}));
    }

    void seekingAgreesWithSequentialDecoding()
    {
        const QString original = wav("seek.wav", noise(300'000, 0.5));
        for (const QString name : {"seek.aiff", "seek.mp3", "seek.m4a", "seek.opus"}) {
            const QString path = transcode(original, m_folder.filePath(name));
            constexpr std::int64_t margin = 5000;
            std::vector<float> padded = decodeAll(path).samples;
            QCOMPARE(probeAudio(path).length, std::ssize(padded));
            const std::int64_t length = std::ssize(padded);
            padded.insert(padded.begin(), margin, 0);
            padded.insert(padded.end(), margin, 0);

            SampleSource source(path);
            QCOMPARE(source.sampleRate(), Decoder(path).sourceRate());
            const auto agreesEverywhere = [&](unsigned seed) {
                std::vector<std::int64_t> starts = {length - 1000, -margin, -1000, length + 1000};
                for (const float place : noise(20, 1, seed))
                    starts.push_back(std::llround(std::abs(place) * static_cast<double>(length)));
                return std::ranges::all_of(starts, [&](std::int64_t start) {
                    std::vector<float> samples(3000, 9);
                    source.read(start, samples);
                    return std::equal(samples.begin(), samples.end(), padded.begin() + margin + start);
                });
            };
            auto otherThread = std::async(std::launch::async, agreesEverywhere, 1);
            QVERIFY2(agreesEverywhere(2) && otherThread.get(), qPrintable(name));
        }
    }

    void theDecodedCopyIsInTheCacheAndHasNoName()
    {
        const SampleSource source(encodeAudio(m_folder.filePath("copy.mp3"), noise(10'000, 0.5), 44100));
        const QDir cache(DiskCache("decoded", 0).pathFor(""));
        QVERIFY(cache.isEmpty());
        if (!QDir("/proc/self/fd").exists())
            QSKIP("This system does not list a process's open files");
        QStringList openFiles;
        for (const QFileInfo& link : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System))
            openFiles += link.symLinkTarget();
        VERIFY_CONTAINS(openFiles.join(' '), cache.canonicalPath());
    }

    void oneChannelCanBeReadAlone()
    {
        const std::vector<float> frames = {0.5F, -0.25F, 0.125F, 0.25F, 0.75F, -0.5F};
        const QString original = writeFile(m_folder.filePath("three.wav"), floatWav(frames, 8000, 3));
        // Read in place, decoded to interleaved frames, and decoded to planes.
        for (const QString& path : {original, transcode(original, m_folder.filePath("three.flac")),
                                    transcode(original, m_folder.filePath("three.wv"))}) {
            for (int channel = 0; channel < 3; ++channel) {
                std::vector<float> samples(2);
                SampleSource(path, channel).read(0, samples);
                QCOMPARE(samples, (std::vector{frames[channel], frames[3 + channel]}));
            }
            VERIFY_CONTAINS(errorFrom([&] { SampleSource(path, 3); }), "has no channel 4");
        }
    }

    void abandoningReleasesReaders()
    {
        const QString pcm = wav("short.wav", noise(44100, 0.5));
        for (const QString& path : {pcm, transcode(pcm, m_folder.filePath("minutes.flac"), "-af apad=whole_dur=600")}) {
            SampleSource source(path);
            std::promise<void> started;
            auto reader = std::async(std::launch::async, [&] {
                std::vector<float> samples(10);
                started.set_value();
                while (true)
                    source.read(599LL * 44100, samples);
            });
            started.get_future().wait();
            source.abandon();
            QVERIFY_THROWS_EXCEPTION(Cancelled, reader.get());
        }
    }

    void aFileThatShrinksWhileOpenIsAnError()
    {
        const QString path = wav("shrinks.wav", noise(500'000, 0.5));
        SampleSource source(path);
        QVERIFY(QFile::resize(path, 1000));
        std::vector<float> samples(10);
        VERIFY_CONTAINS(errorFrom([&] { source.read(400'000, samples); }), path + ": became shorter");
    }

    void foldersExpandToEachAudioFileOnce()
    {
        const QDir root(m_folder.filePath("tree"));
        for (const QString name : {"b.WAV", "a/z.flac", "a/notes.txt", "a/._z.flac", ".trash/x.wav", "c.mp4", "d.raw"})
            writeFile(root.filePath(name), "x");
        QVERIFY(QFile::link(root.path(), root.filePath("a/loop")));
        QVERIFY(QFile::link(root.filePath("b.WAV"), root.filePath("alias.wav")));

        const auto files =
            findAudioFiles({root.path(), root.filePath("a/../b.WAV"), root.filePath("d.raw"), "gone.wav"});
        QStringList names;
        for (const AudioFile& file : files)
            names += file.name;
        QCOMPARE(names, (QStringList{"a/z.flac", "b.WAV", "c.mp4", "d.raw", "gone.wav"}));
        QCOMPARE(files.front().path, root.filePath("a/z.flac"));
    }
};

QTEST_GUILESS_MAIN(RecordingsTest)
#include "recordings_test.moc"
