#include "audio/audio_info.h"
#include "audio/wav_writer.h"
#include "base/files.h"
#include "playback/tones.h"
#include "project/splits.h"
#include "support/collecting_reporter.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/recording_files.h"
#include "workflows/sound_sources.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 8000;

SampleSpan seconds(double start, double end)
{
    return {std::llround(start * rate), std::llround(end * rate)};
}

std::vector<long> pitchesOf(const std::vector<Sound>& sounds, int sampleRate = rate)
{
    std::vector<long> pitches(sounds.size());
    std::ranges::transform(sounds, pitches.begin(), [&](const Sound& sound) {
        return std::lround(pitchOf(middleHalf(sound.samples), sampleRate));
    });
    return pitches;
}

} // namespace

class SoundSourcesTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    QString writeSound(const QString& name, const std::vector<float>& samples, int sampleRate = rate)
    {
        writeWav(writeFile(path(name), {}), samples, sampleRate);
        return path(name);
    }

    LoadedSounds load(const QString& name, const QString& backgrounds = {}, int sampleRate = rate)
    {
        return loadSounds({path(name), backgrounds}, sampleRate, m_reporter);
    }

    QString errorLoading(const QString& name, const QString& backgrounds = {})
    {
        return errorFrom([&] { load(name, backgrounds); });
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    CollectingReporter m_reporter;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_reporter = {};
    }

    void readsAFolderForEachClass()
    {
        const QString owl = writeSound("s/owl/night/a.wav", sine(22050, 1, 500, 0.2), 22050);
        writeSound("s/dog/a.wav", sine(rate, 1, 300, 0.2));
        writeSound("s/dog/mute.wav", std::vector<float>(rate));
        writeSound("s/wind/a.wav", sine(rate, 2, 100, 0.01));
        for (const char* name : {"s/CREDITS.txt", "s/dog/broken.wav", "s/__MACOSX/dog/._a.wav", "s/.git/config"})
            writeFile(path(name), "not audio");

        const LoadedSounds loaded = load("s", path("s/wind/"));
        QCOMPARE(loaded.bank.classes, (QStringList{"dog", "owl"}));
        QCOMPARE(pitchesOf(loaded.bank.sounds[0]), std::vector{300L});
        QCOMPARE(pitchesOf(loaded.bank.sounds[1]), std::vector{500L});
        QCOMPARE(loaded.bank.backgrounds.at(0).size(), 16000U);
        QCOMPARE(loaded.learnedFrom.size(), 3);
        QCOMPARE(loaded.learnedFrom[probeAudio(owl).fingerprint], SampleSpans({{0, 22050}}));
        QCOMPARE(m_reporter.failures.size(), 1);
        VERIFY_CONTAINS(m_reporter.failures.front(), "broken.wav");
        VERIFY_CONTAINS(m_reporter.notes, "mute.wav");
    }

    void saysWhatIsWrongWithTheSources()
    {
        VERIFY_CONTAINS(errorLoading("s"), "no such file or folder");
        writeSound("s/loose.wav", sine(rate, 1, 300, 0.2));
        VERIFY_CONTAINS(errorLoading("s"), "s: has no folders");
        VERIFY_CONTAINS(errorLoading("s/loose.wav"), "is neither a project nor a folder");
        writeFile(path("s/dog/notes.txt"), "text");
        VERIFY_CONTAINS(errorLoading("s"), "dog: no audio files");
        writeFile(path("s/dog/a.wav"), "text");
        VERIFY_CONTAINS(errorLoading("s"), "dog: holds no readable audio");
        const QString mute = writeSound("s/dog/a.wav", std::vector<float>(rate));
        VERIFY_CONTAINS(errorLoading("s"), "dog: holds only silence");
        writeSound("s/dog/b.wav", sine(rate, 1, 300, 0.2));
        VERIFY_CONTAINS(errorLoading("s", mute), "a.wav: holds only silence");
        VERIFY_CONTAINS(errorLoading("s", path("gone")), "gone: no such file");
    }

    void aLargeClassIsCappedEvenly()
    {
        for (int index = 0; index < 120; ++index)
            writeSound(QString("s/hum/%1.wav").arg(100 + index), sine(1000, 12, 100 + index, 0.2), 1000);
        const SoundBank bank = load("s", {}, 1000).bank;
        auto pitches = pitchesOf(bank.sounds[0], 1000);
        std::ranges::sort(pitches);
        QCOMPARE(pitches.size(), 60U);
        for (int index = 0; index < 60; ++index) {
            QCOMPARE(pitches[index], 100 + 2 * index);
            QCOMPARE(bank.sounds[0][index].samples.size(), 10000U);
        }
        VERIFY_CONTAINS(m_reporter.notes, "up to 600 s of each class");
    }

    void aProjectGivesWhatIsAloneInItsTrainingSplit()
    {
        // Each second has its own pitch.
        std::vector<float> samples;
        for (int second = 0; second < 14; ++second)
            std::ranges::copy(sine(rate, 1, 100 * (second + 1), 0.2), std::back_inserter(samples));
        addRecordings(path("p.earmark"), {writeSound("a.wav", samples)}, {.split = Split::Train}, m_reporter);
        VERIFY_CONTAINS(errorLoading("p.earmark"), "no labelled event");

        Project project = Project::open(path("p.earmark"));
        const QByteArray fingerprint = project.recordings().front().fingerprint;
        project.setSplits(
            fingerprint,
            {{seconds(0, 10), Split::Train}, {seconds(10, 12), Split::Validation}, {seconds(12, 14), Split::Test}});
        project.addMissingClasses({"a", "b", "never alone", "only in test"});
        Edit edit;
        for (const auto& [classId, span] : std::vector<std::pair<Id, SampleSpan>>{{1, seconds(0, 2)},
                                                                                  {3, seconds(1, 2)},
                                                                                  {1, seconds(3, 4)},
                                                                                  {2, seconds(5, 6)},
                                                                                  {0, seconds(5, 6)},
                                                                                  {2, seconds(9, 11)},
                                                                                  {4, seconds(12, 13)}})
            edit.added.events.push_back({.recordingId = 1, .classId = classId, .span = span});
        for (const Id classId : {1, 2, 3, 4})
            edit.added.checked.push_back({1, classId, seconds(classId == 2 ? 8 : 6, 14)});
        project.apply(edit);

        const LoadedSounds loaded = load("p.earmark");
        QCOMPARE(loaded.bank.classes, (QStringList{"a", "b"}));
        QCOMPARE(pitchesOf(loaded.bank.sounds[0]), (std::vector{100L, 400L}));
        QCOMPARE(pitchesOf(loaded.bank.sounds[1]), std::vector{1000L});
        QCOMPARE(loaded.bank.backgrounds.size(), 1U);
        VERIFY_NEAR(pitchOf(loaded.bank.backgrounds.front(), rate), 900, 1);
        QCOMPARE(loaded.learnedFrom[fingerprint], SampleSpans({seconds(0, 1), seconds(3, 4), seconds(8, 10)}));
        VERIFY_CONTAINS(m_reporter.notes, "never heard alone: never alone.");

        const SoundBank given = load("p.earmark", writeSound("wind.wav", sine(rate, 1, 50, 0.1))).bank;
        QCOMPARE(given.backgrounds.size(), 1U);
        VERIFY_NEAR(pitchOf(given.backgrounds.front(), rate), 50, 1);

        QFile::remove(path("a.wav"));
        VERIFY_CONTAINS(errorLoading("p.earmark"), "no class");
        VERIFY_CONTAINS(m_reporter.failures.join('\n'), "a.wav: no such file");
    }

    void usesTheSplitsToComeWithoutStoringThem()
    {
        Project project = Project::open(createDemoProject(m_folder->path(), m_reporter));
        for (const Recording& recording : project.recordings())
            project.setSplits(recording.fingerprint, {});
        const QByteArray before = readWholeFile(project.path(), 1 << 24);
        const LoadedSounds loaded = loadSounds({project.path()}, rate, m_reporter);
        QCOMPARE(loaded.bank.classes.size(), 4);
        QVERIFY(readWholeFile(project.path(), 1 << 24) == before);

        assignSplits(project);
        for (const Recording& recording : project.recordings())
            QVERIFY(loaded.learnedFrom[recording.fingerprint].without(recording.spansIn(Split::Train)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(SoundSourcesTest)
#include "sound_sources_test.moc"
