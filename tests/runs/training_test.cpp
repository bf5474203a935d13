#include "audio/wav_writer.h"
#include "base/files.h"
#include "project/bulk_edits.h"
#include "project/splits.h"
#include "runs/run.h"
#include "runs/run_files.h"
#include "runs/run_preview.h"
#include "runs/training_plan.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/evaluation.h"
#include "workflows/prediction_cache.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class TrainingTest : public QObject {
    Q_OBJECT

    QByteArray trainBriefly(int seed)
    {
        trainModel(*m_project, modelPath(), {.steps = 3, .batchSize = 2, .seed = seed}, {}, m_reporter);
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
        const auto plan = [&] { return planTraining(project, proposedSplits(project), {.network = "cbrnn"}); };
        VERIFY_CONTAINS(errorFrom(plan), "no labelled event");

        project.addMissingClasses({"dog"});
        project.apply({.added = {.events = {{.recordingId = 1, .classId = 1, .span = {310 * 8000, 311 * 8000}}}}});
        VERIFY_CONTAINS(errorFrom(plan), "mark the time as checked");

        project.apply({.added = {.checked = {{1, 1, {300 * 8000, 360 * 8000}}}}});
        const auto clips = plan().training;
        QCOMPARE(clips.size(), 1U);
        QCOMPARE(clips.front().firstFrame, 295 * 40);
        QCOMPARE(clips.front().frames, 70 * 40);
        QCOMPARE(clips.front().classes.front().present, FrameSpans({{15 * 40, 16 * 40}}));
        QCOMPARE(clips.front().classes.front().absent.length(), 59 * 40);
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
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, m_project->path(), {}, {}, m_reporter); }),
                        "is not a model");
    }

    void aDivergingRunKeepsTheLastModel()
    {
        const QByteArray good = trainBriefly(1);
        const RunSettings wild{.network = "cbrnn", .steps = 30, .batchSize = 2, .learningRate = 1e6};
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, modelPath(), wild, {}, m_reporter); }),
                        "diverged at step 2; try a lower --learning-rate");
        QVERIFY(readWholeFile(modelPath(), 1 << 24) == good);
        QVERIFY(!QFile::exists(RunFiles(modelPath()).checkpoint));
    }

    void aRunsSettingsFileRepeatsIt()
    {
        const QByteArray first = trainBriefly(5);
        const QString again = m_folder->filePath("again.safetensors");
        trainModel(*m_project, again, readSettingsFile(RunFiles(modelPath()).settings), {}, m_reporter);
        QVERIFY(readWholeFile(again, 1 << 24) == first);
    }

    void aPreviewCountsLabelsAndChangesNothing()
    {
        const QByteArray before = readWholeFile(m_project->path(), 1 << 24);
        const QJsonObject preview = previewRun(*m_project, {.steps = 100, .batchSize = 1});
        qsizetype events = 0;
        for (const Recording& recording : m_project->recordings())
            events += std::ssize(m_project->labels(recording.id).events);
        for (const QJsonValue row : preview["classes"].toArray()) {
            for (const QString& split : splitNames())
                events -= row[split]["events"].toInt();
        }
        QCOMPARE(events, 0);
        QVERIFY(preview["seconds"].toDouble() > 0.1);
        VERIFY_NEAR(previewRun(*m_project, {.steps = 300, .batchSize = 1})["seconds"].toDouble(),
                    3 * preview["seconds"].toDouble(), 1e-6);
        VERIFY_CONTAINS(previewRun(*m_project, {.freeze = true}).value("obstacles")[0].toString(), "--freeze needs");
        QVERIFY(readWholeFile(m_project->path(), 1 << 24) == before);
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
