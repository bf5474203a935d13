#include "base/files.h"
#include "runs/run.h"
#include "scoring/class_curves.h"
#include "scoring/score_sheet.h"
#include "support/collecting_reporter.h"
#include "support/test_support.h"
#include "workflows/demo_project.h"
#include "workflows/evaluation.h"
#include "workflows/prediction_cache.h"
#include "workflows/program_files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

class SameAsEvaluateTest : public QObject {
    Q_OBJECT

    QString modelPath() const { return m_folder.filePath("m.safetensors"); }

    ScoredSplit scoredFromCache(Split split)
    {
        const FrameScoreCache cache(modelPath());
        const TimedReference reference = readTimedReference(*m_project, split, {cache.model()});
        cache.fill(reference.recordings(), m_reporter);
        return {reference, cache, m_reporter};
    }

    Evaluation evaluated(Split split, double segmentSeconds, Thresholds thresholds = Thresholds::Chosen)
    {
        return evaluateModel(*m_project, Detector(modelPath(), {}), split, segmentSeconds, m_reporter, thresholds);
    }

    void compareWithEvaluate(Split split, double segmentSeconds)
    {
        const Evaluation expected = evaluated(split, segmentSeconds);
        const ScoredSplit scored = scoredFromCache(split);
        const ScoreSheet sheet = scoreModel(scored, {segmentSeconds}, m_reporter);
        QVERIFY(expected.segment->total.correct > 0);
        for (int index = 0; index < expected.classes.size(); ++index) {
            const ScoreLine& line = sheet.lines[index];
            QCOMPARE(line.events, expected.event->byClass[index].reference);
            QVERIFY(line.scores.at(ScoreMeasure::Auc).value == expected.auc[index]);
            QVERIFY(line.scores.at(ScoreMeasure::SegmentF1).value.value_or(0) == expected.segment->byClass[index].f1());
            QVERIFY(line.scores.at(ScoreMeasure::EventF1).value.value_or(0) == expected.event->byClass[index].f1());
        }
        const PsdsScores psds = psdsOf(scored, m_reporter);
        VERIFY_NEAR(psds.first->score, expected.psds1.value(), 1e-12);
        VERIFY_NEAR(psds.second->score, expected.psds2.value(), 1e-12);
        const ScoreLine& all = sheet.lines.back();
        QVERIFY(all.scores.at(ScoreMeasure::SegmentF1).value == expected.segment->total.f1());
        QVERIFY(all.scores.at(ScoreMeasure::EventF1).value == expected.event->total.f1());
        QVERIFY(all.scores.at(ScoreMeasure::ErrorRate).value == expected.segment->errorRate());
        const auto segments = static_cast<double>(expected.segment->total.reference);
        VERIFY_NEAR(*all.substitutions * segments, expected.segment->substitutions, 1e-6);
        VERIFY_NEAR(*all.deletions * segments, expected.segment->deletions, 1e-6);
        VERIFY_NEAR(*all.insertions * segments, expected.segment->insertions, 1e-6);
    }

    QTemporaryDir m_folder;
    std::optional<Project> m_project;
    CollectingReporter m_reporter;

private slots:
    void initTestCase()
    {
        m_project = Project::open(createDemoProject(m_folder.path(), m_reporter));
        trainModel(*m_project, modelPath(), {.steps = 3, .batchSize = 2}, {}, m_reporter);
        m_project->addMissingClasses({"new to the model"});
    }

    void theCacheGivesTheSameNumbers()
    {
        compareWithEvaluate(Split::Validation, 0.05);
        compareWithEvaluate(Split::Test, 1);
    }

    void aChosenThresholdCountsEverywhere()
    {
        const ModelInfo model = readModelInfo(modelPath());
        const auto before = evaluated(Split::Validation, 0.05).segment->byClass[0].estimated;
        const SoundClass original = m_project->classes().front();
        SoundClass chosen = original;
        chosen.threshold = before > 0 ? 1 : 0.005;
        chosen.thresholdModel = model.checksum;
        m_project->apply({{.classes = {original}}, {.classes = {chosen}}});

        QVERIFY(evaluated(Split::Validation, 0.05).segment->byClass[0].estimated != before);
        VERIFY_CONTAINS(m_reporter.notes, "replace the model's own for: " + chosen.name);
        QCOMPARE(evaluated(Split::Validation, 0.05, Thresholds::OfModel).segment->byClass[0].estimated, before);
        compareWithEvaluate(Split::Validation, 0.05);

        const LabelComparison comparison = scoredFromCache(Split::Validation).comparison();
        const Recording& recording = comparison.recordings.front();
        cacheScores(Detector(modelPath(), {}), {recording}, m_reporter);
        const auto proposals = cachedPrediction(model, recording, m_project->classes())->proposals;
        QCOMPARE(std::ranges::count(proposals, chosen.id, &Proposal::classId),
                 std::ssize(comparison.files.front().front().estimate));
    }

    void theCommandsAgreeAndRefuseBadChoices()
    {
        const auto run = [](const QStringList& arguments) {
            QProcess process;
            process.start(programFile("earmark"), arguments);
            process.waitForFinished(-1);
            return process.exitCode() == 0 ? process.readAllStandardOutput() : process.readAllStandardError();
        };
        const QStringList subject = {m_project->path(), modelPath(), "--split", "validation", "--segment", "0.25"};
        const QStringList analyze = QStringList{"analyze", "-o", m_folder.filePath("report")} + subject;
        VERIFY_CONTAINS(run(analyze + QStringList{"--author", "a"}), "give --author twice");
        VERIFY_CONTAINS(run(analyze + QStringList{"--versus", "gone.safetensors"}), "gone.safetensors");
        VERIFY_CONTAINS(run(analyze + QStringList{"--resamples", "-1"}), "--resamples");
        QVERIFY(!QFile::exists(m_folder.filePath("report")));

        const QString labels = m_folder.filePath("labels.tsv");
        run({"export", m_project->path(), "-o", labels});
        QVERIFY(QFile::copy(modelPath(), m_folder.filePath("copy.safetensors")));
        VERIFY_CONTAINS(
            run(analyze + QStringList{"--versus", m_folder.filePath("copy.safetensors"), "--other-labels", labels}),
            "report.html");
        const auto lastCell = [&](const QString& name, const QByteArray& key) {
            const auto rows =
                readWholeFile(m_folder.filePath("report/" + name + "-table.csv"), 1 << 20).trimmed().split('\n');
            return rows.back().split(',').at(rows.front().split(',').indexOf(key));
        };
        const auto evaluation = QJsonDocument::fromJson(run(QStringList{"evaluate", "--json"} + subject));
        VERIFY_NEAR(lastCell("classes", "error_rate").toDouble(), evaluation["segment"]["error_rate"].toDouble(-1),
                    1e-6);
        QCOMPARE(lastCell("two-models", "difference"), "0");
        QCOMPARE(lastCell("annotators", "event_f1"), "1");
    }

    void aDamagedEntryIsMadeAgain()
    {
        const auto expected = scoredFromCache(Split::Validation).frames().front().classes.front().scores;
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                          "/earmark/exact-scores");
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Files))
            QVERIFY(QFile::resize(entry.filePath(), entry.size() / 2));
        const FrameScoreCache cache(modelPath());
        const Recording first = readTimedReference(*m_project, Split::Validation, {}).recordings().front();
        VERIFY_CONTAINS(errorFrom([&] { cache.read(first); }), "not in the cache");
        QVERIFY(scoredFromCache(Split::Validation).frames().front().classes.front().scores == expected);
    }

    void aLabelEditNeedsNeitherModelNorAudio()
    {
        const ScoredSplit before = scoredFromCache(Split::Validation);
        const Recording recording = before.comparison().recordings.front();
        QVERIFY(QFile::remove(recording.path));
        m_project->apply({.added = {.events = {{.recordingId = recording.id, .classId = 1, .span = {0, 900}}}}});
        QCOMPARE(scoredFromCache(Split::Validation).comparison().files[0][0].reference.size(),
                 before.comparison().files[0][0].reference.size() + 1);

        const FrameScoreCache otherPrecision(modelPath(), {.fullPrecision = true});
        VERIFY_CONTAINS(errorFrom([&] { otherPrecision.fill({recording}, m_reporter); }), recording.path);
    }
};

QTEST_GUILESS_MAIN(SameAsEvaluateTest)
#include "same_as_evaluate_test.moc"
