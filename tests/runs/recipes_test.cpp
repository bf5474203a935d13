#include "audio/wav_writer.h"
#include "base/files.h"
#include "project/splits.h"
#include "runs/run.h"
#include "runs/run_files.h"
#include "runs/run_history.h"
#include "runs/run_preview.h"
#include "runs/training_plan.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "support/test_support.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 22050;
constexpr int low = 1;
constexpr int high = 2;

/// Three seconds of quiet noise. A class sounds in the middle one.
std::vector<float> clipOf(int classId, unsigned seed)
{
    auto samples = noise(3 * std::size_t{rate}, 0.003, seed);
    const auto tone = sine(rate, 1, classId == low ? 400 : 3000, 0.2);
    std::transform(tone.begin(), tone.end(), samples.begin() + rate, samples.begin() + rate, std::plus());
    return samples;
}

struct StoppingReporter : CollectingReporter {
    bool wantsStop() const override { return validationsLeft == 0; }
    void trainingStep(int /*step*/, int /*steps*/, double /*loss*/) override { ++steps; }
    void validation(int /*step*/, double /*loss*/, double /*f1*/) override
    {
        if (--validationsLeft == 0 && crashes)
            throw std::logic_error("crash");
    }

    int validationsLeft = -1;
    bool crashes = false;
    int steps = 0;
};

Weights encoderOf(const QString& path)
{
    Weights weights = readModel(path).weights;
    std::erase_if(weights, [](const auto& item) { return item.first.find("cnn") == std::string::npos; });
    return weights;
}

} // namespace

/// The project has, for each of two classes: a training clip with events, two with tags, one without labels, a tagged
/// validation clip, and a test clip without labels.
class RecipesTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder.filePath(name + ".safetensors"); }
    static QByteArray bytesOf(const QString& path) { return readWholeFile(path, 1 << 25); }

    QTemporaryDir m_folder;
    std::optional<Project> m_project;
    RunSettings m_weak{
        .network = "resglu-se", .width = narrowestWidth, .steps = 30, .batchSize = 2, .learningRate = 3e-3};

private slots:
    void initTestCase()
    {
        Reporter quiet;
        const QString projectPath = m_folder.filePath("p.earmark");
        Project::openOrCreate(projectPath).addMissingClasses({"a-low", "b-high"});
        m_project = Project::open(projectPath);
        const QStringList kinds = {"events", "tags", "tags2", "none", "validation", "test"};
        unsigned seed = 0;
        for (const int classId : {low, high}) {
            QDir(m_folder.path()).mkpath(QString("bank/%1").arg(classId));
            for (const QString& kind : kinds) {
                const QString audio = m_folder.filePath(QString("%1-%2.wav").arg(kind).arg(classId));
                writeWav(audio, clipOf(classId, ++seed), rate);
                const Id id =
                    addRecordings(projectPath, {audio}, {.split = splitNamed(kind).value_or(Split::Train)}, quiet)
                        .firstRecording;
                if (kind == "events")
                    m_project->apply(
                        {.added = {.events = {{.recordingId = id, .classId = classId, .span = {rate, 2 * rate}}},
                                   .checked = {{id, low, {0, 3 * rate}}, {id, high, {0, 3 * rate}}}}});
                else if (kind != "none" && kind != "test")
                    m_project->apply({.added = {.tags = {{id, low, classId == low}, {id, high, classId == high}}}});
            }
            writeWav(m_folder.filePath(QString("bank/%1/a.wav").arg(classId)), clipOf(classId, 99), rate);
        }
    }

    void aMixedProjectGivesEventsTagsAndUnlabelledAudio()
    {
        const TrainingPlan plan = planTraining(*m_project, proposedSplits(*m_project), m_weak);
        QCOMPARE(plan.recipe, Recipe::Weak);
        const LabelCounts counts = countLabels(plan.training);
        QCOMPARE(counts.presentFrames, 20);
        QCOMPARE(counts.presentTags, 4);
        QCOMPARE(counts.absentTags, 4);
        QCOMPARE(plan.unlabelled.size(), 2U);
        for (const Clip& clip : plan.unlabelled)
            VERIFY_CONTAINS(clip.recording->name, "none");
        VERIFY_CONTAINS(
            planTraining(*m_project, proposedSplits(*m_project), {.recipe = Recipe::Strong}).warnings.join(' '),
            "only tags are not used: 4");
    }

    void theWeakRecipeRunsItsStagesAndLeavesTheLabelsAlone()
    {
        const auto allLabels = [this] {
            std::vector<RecordingLabels> labels;
            for (const Recording& recording : m_project->recordings())
                labels.push_back(m_project->labels(recording.id));
            return labels;
        };
        const auto before = allLabels();
        CollectingReporter reporter;
        const ModelInfo model =
            trainModel(*m_project, path("weak"), m_weak, {.keepsStageModels = true}, reporter).model;
        QVERIFY(allLabels() == before);

        const auto stages = historyFromJson(model.history);
        QCOMPARE(stages.size(), 4U);
        QCOMPARE(stages[2].kind, StageKind::LoudFrames);
        QCOMPARE(stages[3].validations.front().step, 0);
        QCOMPARE(model.training["validation_tagging_f1"].toDouble(), 1.0);
        QVERIFY(model.training["validation_f1"].isNull());
        QCOMPARE(readModelInfo(RunFiles(path("weak")).stageModel(3)).postProcessing.medianFrames, 5);

        QVERIFY(!model.pseudoLabels.empty());
        for (const Recording& recording : m_project->recordings()) {
            if (recording.name.startsWith("test"))
                QVERIFY(!model.learnedFrom.contains(recording.fingerprint));
            for (const PseudoLabel& label : model.pseudoLabels) {
                if (label.fingerprint == recording.fingerprint) {
                    QCOMPARE(recording.name, label.className == "a-low" ? "none-1.wav" : "none-2.wav");
                    QVERIFY(model.learnedFrom.contains(recording.fingerprint));
                }
            }
        }

        const auto second = readModel(RunFiles(path("weak")).stageModel(2)).weights;
        const auto third = readModel(RunFiles(path("weak")).stageModel(3)).weights;
        const auto kept =
            std::ranges::count_if(third, [&](const auto& item) { return item.second == second.at(item.first); });
        QVERIFY(kept > std::ssize(third) / 2);
        QVERIFY(kept < std::ssize(third) - 24);
    }

    void aRunThatIsStoppedOrCrashesEndsAsTheWholeRun()
    {
        const RunFiles files(path("parts"));
        StoppingReporter stopping;
        stopping.validationsLeft = 2;
        const RunResult stopped = trainModel(*m_project, files.model, m_weak, {}, stopping);
        QVERIFY(!stopped.isFinished);
        QCOMPARE(stopped.modelPath, files.model);
        QCOMPARE(m_project->activeModelPath(), files.model);

        StoppingReporter crashing;
        crashing.validationsLeft = 3;
        crashing.crashes = true;
        QVERIFY_THROWS_EXCEPTION(std::logic_error, trainModel(*m_project, files.model, {},
                                                              {.resumes = true, .checkpointSeconds = 0}, crashing));

        StoppingReporter last;
        QVERIFY(trainModel(*m_project, files.model, {}, {.resumes = true}, last).isFinished);
        QCOMPARE(last.steps, 120);
        QVERIFY(bytesOf(files.model) == bytesOf(path("weak")));
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, files.model, {}, {.resumes = true}, last); }),
                        "no unfinished run");
    }

    void aStoppedRunReplacesNoOtherModel()
    {
        const QByteArray good = bytesOf(path("weak"));
        StoppingReporter stopping;
        stopping.validationsLeft = 1;
        QCOMPARE(trainModel(*m_project, path("weak"), m_weak, {}, stopping).modelPath, path("weak-stopped"));
        QVERIFY(bytesOf(path("weak")) == good);
    }

    void theWeakRecipeRunsOnAMelNetwork()
    {
        Reporter quiet;
        const auto model = trainModel(*m_project, path("mel"),
                                      {.network = "cbrnn", .steps = 2, .batchSize = 2, .medianSeconds = 1}, {}, quiet)
                               .model;
        QCOMPARE(model.history.size(), 4);
        QCOMPARE(model.postProcessing.medianFrames, 41);
    }

    void transferCarriesTheCnnToOtherClasses()
    {
        Reporter quiet;
        const ModelInfo source =
            pretrainModel(path("source"),
                          {.network = "cbrnn", .steps = 3, .batchSize = 2, .sources = m_folder.filePath("bank")}, {},
                          quiet)
                .model;
        QCOMPARE(source.classes, QStringList({"1", "2"}));

        RunSettings settings{
            .network = "crnn", .recipe = Recipe::Strong, .steps = 2, .batchSize = 2, .init = path("source")};
        const ModelInfo trained = trainModel(*m_project, path("trained"), settings, {}, quiet).model;
        QCOMPARE(trained.classes, QStringList({"a-low", "b-high"}));
        QVERIFY(trained.learnedFrom.contains(source.learnedFrom.firstKey()));
        QVERIFY(encoderOf(path("trained")) != encoderOf(path("source")));

        settings.freeze = true;
        trainModel(*m_project, path("frozen"), settings, {}, quiet);
        QVERIFY(encoderOf(path("frozen")) == encoderOf(path("source")));

        settings.network = "glu";
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, path("other"), settings, {}, quiet); }),
                        "holds the network cbrnn, whose layers do not fit glu");
        VERIFY_CONTAINS(errorFrom([&] { trainModel(*m_project, path("source"), settings, {}, quiet); }),
                        "is the model that the run starts from");
    }

    void scenesHoldNoAudioOfValidationOrTest()
    {
        const QDir folder(m_folder.path());
        folder.mkpath("all/low");
        for (const QString& name : QStringList{"tags-1.wav", "validation-1.wav", "test-1.wav"})
            QVERIFY(QFile::copy(folder.filePath(name), folder.filePath("all/low/" + name)));
        CollectingReporter reporter;
        RunSettings settings{.recipe = Recipe::Strong,
                             .steps = 2,
                             .batchSize = 2,
                             .pretrain = true,
                             .sources = folder.filePath("all"),
                             .pretrainSteps = 1};
        const ModelInfo model = trainModel(*m_project, path("clean"), settings, {}, reporter).model;
        VERIFY_CONTAINS(reporter.notes, "in the validation or test split: 2");
        for (const Recording& recording : m_project->recordings())
            QVERIFY(recording.wholeSplit() != Split::Test || !model.learnedFrom.contains(recording.fingerprint));

        settings.sources = folder.filePath("all/low");
        VERIFY_CONTAINS(QJsonValue(previewRun(*m_project, settings))["obstacles"][0].toString(), "has no folders");
    }

    void aPreviewCountsTheTimeOfTags()
    {
        const QJsonValue train = QJsonValue(previewRun(*m_project, {.init = path("missing")}))["classes"][0]["train"];
        QCOMPARE(train["tagged_seconds"].toDouble(), 6.0);
        QCOMPARE(train["absent_seconds"].toDouble(), 2.0 + 3 + 6);
    }

    void pretrainingOnOwnEventsIsOneRun()
    {
        Reporter quiet;
        const RunSettings settings{.network = "cbrnn",
                                   .recipe = Recipe::Strong,
                                   .steps = 2,
                                   .batchSize = 2,
                                   .pretrain = true,
                                   .pretrainSteps = 3};
        const auto stages = historyFromJson(trainModel(*m_project, path("tl"), settings, {}, quiet).model.history);
        QCOMPARE(stages.size(), 2U);
        QCOMPARE(stages.at(1).kind, StageKind::Events);
        QCOMPARE(stages.front().kind, StageKind::Scenes);
        QCOMPARE(stages.front().stepsRun, 3);
    }
};

QTEST_GUILESS_MAIN(RecipesTest)
#include "recipes_test.moc"
