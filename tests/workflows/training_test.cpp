#include "audio/wav_writer.h"
#include "base/files.h"
#include "project/bulk_edits.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/evaluation.h"
#include "workflows/prediction_cache.h"
#include "workflows/recording_files.h"
#include "workflows/training.h"
#include "workflows/training_data.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class TrainingTest : public QObject {
    Q_OBJECT

    QByteArray trainBriefly(int seed)
    {
        trainModel(*m_project, modelPath(), {.steps = 3, .batchSize = 2, .seed = seed}, m_reporter);
        return readWholeFile(modelPath(), 1 << 24);
    }

    QString modelPath() const { return m_folder->filePath("m.safetensors"); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::optional<Project> m_project;
    CollectingReporter m_reporter;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_reporter = {};
        m_project = Project::open(createDemoProject(m_folder->path(), m_reporter));
    }

    void aSeedRepeatsARunWhateverTheTestLabelsSay()
    {
        const QByteArray first = trainBriefly(1);
        QVERIFY(trainBriefly(2) != first);

        const Id onlyInTest = m_project->addMissingClasses({"only in test"}).added.classes.at(0).id;
        for (const Recording& recording : m_project->recordings()) {
            if (recording.wholeSplit() == Split::Test)
                m_project->apply(
                    {{.events = m_project->labels(recording.id).events},
                     {.events = {{.recordingId = recording.id, .classId = onlyInTest, .span = {0, 9000}}}}});
        }
        QVERIFY(trainBriefly(1) == first);
        VERIFY_CONTAINS(m_reporter.notes, "no event in the training split: only in test");
    }

    void unlabelledTimeIsNotLoaded()
    {
        const QString audio = m_folder->filePath("long.wav");
        writeWav(audio, noise(600 * 8000, 0.1), 8000);
        addRecordings(m_folder->filePath("long.earmark"), {audio}, {.split = Split::Train}, m_reporter);
        Project project = Project::open(m_folder->filePath("long.earmark"));
        VERIFY_CONTAINS(errorFrom([&] { planTraining(project, 40, m_reporter); }), "no labelled event");

        project.addMissingClasses({"dog"});
        project.apply({.added = {.events = {{.recordingId = 1, .classId = 1, .span = {310 * 8000, 311 * 8000}}}}});
        VERIFY_CONTAINS(errorFrom([&] { planTraining(project, 40, m_reporter); }), "mark the time as checked");

        project.apply({.added = {.checked = {{1, 1, {300 * 8000, 360 * 8000}}}}});
        const auto clips =
            loadClips(planTraining(project, 40, m_reporter).training, architectures.front(), {}, m_reporter);
        QCOMPARE(clips.size(), 1U);
        QCOMPARE(clips.front().features.frames(), 70 * 40);
        QCOMPARE(std::ranges::count(clips.front().targets.values, Target::Present), 40);
        QCOMPARE(std::ranges::count(clips.front().targets.values, Target::Absent), 59 * 40);
    }

    void predictionsFollowARenamedClassAndItsThreshold()
    {
        trainBriefly(1);
        const Detector detector(modelPath(), {});
        const Recording recording = m_project->recordings().back();
        auto classes = m_project->classes();
        QVERIFY(!cachedPrediction(detector.info(), recording, classes));
        cacheScores(detector, {recording}, m_reporter);

        classes[0] = renamed(classes[0], "siren");
        const auto proposedTime = [&](double threshold, const QByteArray& model) {
            classes[0].threshold = threshold;
            classes[0].thresholdModel = model;
            std::int64_t samples = 0;
            const Prediction prediction = cachedPrediction(detector.info(), recording, classes).value();
            for (const Proposal& proposal : prediction.proposals)
                samples += proposal.classId == classes[0].id ? proposal.span.length() : 0;
            return samples;
        };
        QCOMPARE(proposedTime(1, detector.info().checksum), 0);
        QVERIFY(proposedTime(0.005, detector.info().checksum) > recording.length / 2);
        QCOMPARE(proposedTime(0.005, "another model"), proposedTime(1, "another model"));
    }

    void aFailedRunKeepsTheLastModel()
    {
        const QByteArray good = trainBriefly(1);
        QFile::remove(m_project->recordings().front().path);
        VERIFY_CONTAINS(errorFrom([&] { trainBriefly(2); }), "labelled-1.wav: no such file");
        QVERIFY(readWholeFile(modelPath(), 1 << 24) == good);
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, m_project->path(), {}, m_reporter); }),
                        "is not a model");
    }

    void audioThatWasLearnedFromIsNeverScoredAsTest()
    {
        trainBriefly(1);
        addRecordings(m_project->path(), {m_project->recordings().front().path}, {.split = Split::Test}, m_reporter);
        m_project->addMissingClasses({"new"});
        const Evaluation evaluation = evaluateModel(*m_project, Detector(modelPath(), {}), Split::Test, 1, m_reporter);
        QCOMPARE(evaluation.files, 2);
        VERIFY_CONTAINS(m_reporter.notes, "the model has learned from them: 1");
        QVERIFY(evaluation.auc.front().has_value());
        QVERIFY(!evaluation.auc.back().has_value());
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
