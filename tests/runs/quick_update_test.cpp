#include "base/disk_cache.h"
#include "base/files.h"
#include "runs/detected_events.h"
#include "runs/quick_update.h"
#include "runs/run.h"
#include "runs/tone_project.h"
#include "support/collecting_reporter.h"
#include "support/test_support.h"
#include "workflows/detector.h"
#include "workflows/prediction_cache.h"

using namespace earmark;
using namespace earmark::test;

class QuickUpdateTest : public QObject {
    Q_OBJECT

    Project& project() { return m_tones->project(); }

    Prediction predictionOf(const Recording& recording)
    {
        const Detector detector(project().activeModelPath(), {});
        cacheScores(detector, {recording}, m_reporter);
        return cachedPrediction(detector.info(), recording, project().classes()).value();
    }

    /// For each tone, the classes that are proposed at its middle.
    QString heardIn(const Recording& recording)
    {
        const Prediction prediction = predictionOf(recording);
        QStringList heard;
        for (int index = 0; index < ToneProject::tonesPerRecording; ++index) {
            const SampleSpan tone = m_tones->toneAt(index);
            QString names;
            for (const SoundClass& soundClass : project().classes()) {
                const auto covers = [&](const Proposal& one) {
                    return one.classId == soundClass.id && one.span.contains(tone.start + tone.length() / 2);
                };
                names += std::ranges::any_of(prediction.proposals, covers) ? soundClass.name : QString();
            }
            heard.append(names);
        }
        return heard.join(',');
    }

    std::unique_ptr<ToneProject> m_tones;
    CollectingReporter m_reporter;
    QTemporaryDir m_folder;
    QString m_base = m_folder.filePath("m.safetensors");

private slots:
    void init()
    {
        m_tones = std::make_unique<ToneProject>(ToneKind{.hertz = {1000, 3000, 1800}});
        m_tones->addLabelled();
        m_reporter = {};
        // The audio and the labels are the same each time, so one model serves all cases.
        if (!QFile::exists(m_base))
            trainModel(project(), m_base, {.steps = 80, .batchSize = 4}, {}, m_reporter);
        project().setActiveModelPath(m_base);
    }

    void anEnsembleTakesOnANewClassToo()
    {
        trainModel(project(), m_folder.filePath("e.safetensors"), {.network = "ensemble", .steps = 80, .batchSize = 4},
                   {}, m_reporter);
        project().setActiveModelPath(m_folder.filePath("e.safetensors"));
        const Recording corrected = m_tones->add({});
        const Recording unheard = m_tones->add(Split::Test);
        QCOMPARE(heardIn(unheard), "0,1,,0,1,,0,1");
        m_tones->label(corrected, {2});
        updateModel(project(), corrected, m_reporter);
        QCOMPARE(heardIn(unheard), "0,1,2,0,1,2,0,1");
    }

    void aNewClassIsTakenOnAndCanBeReverted()
    {
        const Recording corrected = m_tones->add({});
        const Recording unheard = m_tones->add(Split::Test);
        const QByteArray base = readWholeFile(m_base, 1 << 24);
        QCOMPARE(heardIn(unheard), "0,1,,0,1,,0,1");

        m_tones->label(corrected, {2});
        const QuickUpdate update = updateModel(project(), corrected, m_reporter);
        QCOMPARE(update.newClasses, QStringList{"2"});
        const ModelInfo updated = readModelInfo(project().activeModelPath());
        QVERIFY(hasCachedScores(updated, corrected));
        QCOMPARE(updated.encoderChecksum, readModelInfo(m_base).encoderChecksum);
        QVERIFY(updated.learnedFrom.contains(corrected.fingerprint));
        QVERIFY(!updated.learnedFrom.contains(unheard.fingerprint));
        QCOMPARE(heardIn(unheard), "0,1,2,0,1,2,0,1");
        VERIFY_CONTAINS(errorFrom([&] { updateModel(project(), {}, m_reporter); }), "has learned all");

        // These scores came from the cached encoding, and detect's come from the audio.
        const auto found = detectedEvents(Detector(update.modelPath, {}), unheard.path);
        const auto proposals = predictionOf(unheard).proposals;
        QCOMPARE(proposals.size(), found.size());
        for (std::size_t index = 0; index < found.size(); ++index)
            QCOMPARE(proposals[index].span, unheard.samples(found[index].time));

        QCOMPARE(revertUpdate(project()), m_base);
        QCOMPARE(heardIn(unheard), "0,1,,0,1,,0,1");
        QVERIFY(readWholeFile(m_base, 1 << 24) == base);
        VERIFY_CONTAINS(errorFrom([&] { revertUpdate(project()); }), "has had no quick update");
    }

    void scoresFromEncodingsAreThoseFromAudioAtAnyLength()
    {
        // A block of the pipeline has 1,184 frames of 400 samples.
        for (const int frames : {1, 1183, 1184, 1185, 3000}) {
            const QString file = m_tones->path(QString("long-%1.wav").arg(frames));
            auto samples = sine(16000, frames / 40.0, 1000, 0.1);
            for (std::size_t index = 0; index < samples.size(); ++index)
                samples[index] *= static_cast<float>(index / 4800 % 3 == 0);
            std::ranges::transform(samples, noise(samples.size(), 0.02), samples.begin(), std::plus());
            writeWav(file, samples, 16000);
            addRecordings(project().path(), {file}, {}, m_reporter);
            const Recording recording = project().recordings().back();

            const auto fromAudio = predictionOf(recording).scores.begin()->second.levels;
            const DiskCache scores("scores", 0);
            for (const QString& name : QDir(scores.pathFor({})).entryList(QDir::Files))
                QVERIFY(QFile::remove(scores.pathFor(name)));
            const auto fromEncoding = predictionOf(recording).scores.begin()->second.levels;
            QCOMPARE(std::ssize(fromEncoding), frames);
            QVERIFY(std::ranges::equal(fromEncoding, fromAudio, [](int a, int b) { return std::abs(a - b) <= 1; }));
        }
    }

    void rejectionsTakeEffectAndOtherClassesStayWithoutTheirLabels()
    {
        ToneProject other({.hertz = {1000, 3000, 1800}});
        other.classId(0);
        other.project().setActiveModelPath(m_base);
        const Recording recording = other.add({});
        other.project().apply({.added = {.checked = {{recording.id, other.classId(1), recording.whole()}}}});
        project().setActiveModelPath(updateModel(other.project(), recording, m_reporter).modelPath);
        QCOMPARE(heardIn(project().recordings().back()), "0,,,0,,,0,");
    }

    void heldOutLabelsTeachNothing()
    {
        for (const Split split : {Split::Validation, Split::Test}) {
            const Recording recording = m_tones->add(split);
            m_tones->label(recording, {2});
            VERIFY_CONTAINS(errorFrom([&] { updateModel(project(), recording, m_reporter); }), "is held out");
        }
        QCOMPARE(project().activeModelPath(), m_base);

        const Recording corrected = m_tones->add({});
        m_tones->label(corrected, {0});
        const auto checksum = [&] {
            const QByteArray own = readModelInfo(updateModel(project(), {}, m_reporter).modelPath).checksum;
            revertUpdate(project());
            return own;
        };
        const QByteArray first = checksum();
        m_tones->label(project().recordings().at(4), {0, 1});
        QCOMPARE(checksum(), first);
    }

    void missingAudioChangesNothing()
    {
        // One that no other case has put in the cache.
        for (int count = 0; count < 3; ++count)
            m_tones->add({});
        const Recording recording = m_tones->add({});
        m_tones->label(recording, {2});
        QFile::remove(recording.path);
        VERIFY_CONTAINS(errorFrom([&] { updateModel(project(), {}, m_reporter); }), "no such file");
        QCOMPARE(project().activeModelPath(), m_base);
    }
};

QTEST_GUILESS_MAIN(QuickUpdateTest)
#include "quick_update_test.moc"
