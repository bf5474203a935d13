#include "runs/run.h"

#include "base/error.h"
#include "base/files.h"
#include "language/late_translation.h"
#include "project/splits.h"
#include "runs/label_digests.h"
#include "runs/run_files.h"
#include "runs/shrinking_batch.h"
#include "runs/stage_training.h"
#include "runs/stages.h"
#include "runs/too_few_labels.h"
#include "runs/weak_labels.h"
#include "workflows/audio_links.h"
#include "workflows/engine_loader.h"
#include "workflows/output_paths.h"
#include "workflows/pretrained_weights.h"

#include <QFileInfo>
#include <QLockFile>

namespace earmark {
namespace {

QJsonValue numberOrNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

bool holdsModel(const QString& path, const QByteArray& checksum)
{
    try {
        return readModelInfo(path).checksum == checksum;
    } catch (const Error&) {
        return false;
    }
}

/// Takes a run through its stages, and keeps its files.
class Run {
public:
    Run(const RunFiles& files, RunState state, TrainingPlan plan, const QString& projectPath, const RunOptions& options,
        Reporter& reporter)
        : m_files(files),
          m_options(options),
          m_reporter(reporter),
          m_state(std::move(state)),
          m_device(QString::fromStdString(loadEngine().describeDevice(m_state.settings.compute))),
          m_data(std::move(plan), projectPath, m_state, reporter),
          m_training(loadEngine(), m_data, m_state, reporter)
    {
    }

    RunResult carryOut()
    {
        saveCheckpoint();
        m_training.replayHistory();
        try {
            while (trainStage()) {
                if (m_state.stage + 1 == std::ssize(m_state.stages))
                    return finish();
                advance();
            }
            return stop();
        } catch (const TrainingDiverged& diverged) {
            QFile::remove(m_files.checkpoint);
            const QString kept = saveBestSoFar().modelPath;
            throw Error(m_files.model,
                        QObject::tr("the loss diverged at step %1; try a lower --learning-rate.").arg(diverged.step) +
                            (kept.isEmpty() ? "" : QObject::tr(" The best model until then is %1.").arg(kept)));
        } catch (const OutOfMemory&) {
            throw lackOfMemory();
        } catch (const std::bad_alloc&) {
            throw lackOfMemory();
        }
    }

private:
    void saveCheckpoint() const { writeCheckpoint(m_state, m_files.checkpoint); }

    bool trainStage()
    {
        const auto train = [this] {
            return m_training.train(m_options.checkpointSeconds, [this] { saveCheckpoint(); });
        };
        // Once oneDNN has lacked memory for the code that it generates, it generates no more.
        return m_device.startsWith("cpu") ? train()
                                          : trainWithShrinkingBatch(m_state, m_files.checkpoint, train, m_reporter);
    }

    Error lackOfMemory() const
    {
        if (m_state.stage == 0 && m_state.learner.empty())
            QFile::remove(m_files.checkpoint);
        return {m_files.model,
                QObject::tr("there is not enough memory on %1 for a batch of %2; try a smaller --batch-size.")
                    .arg(m_device.section(' ', 0, 0))
                    .arg(m_state.settings.batchSize)};
    }

    bool hasModelsClasses(int stage) const
    {
        return stage >= 0 && (m_state.isPretraining || m_state.stages[stage].kind != StageKind::Scenes);
    }

    /// Not set if it finds nothing in validation.
    std::optional<Model> modelOf(int stage, const Weights& weights, bool isFinished) const
    {
        const StageHistory& history = m_state.stages[stage];
        const Validation::Choice choice = m_training.choosePostProcessing(history.kind, weights);
        if ((history.isJudgedByTags ? choice.taggingF1 : choice.segmentF1).value_or(0) == 0)
            return std::nullopt;

        const QString judge = m_data.plan().validation.empty() ? splitName(Split::Train) : splitName(Split::Validation);
        Model model{m_state.model, weights, m_state.pretrained};
        model.info.postProcessing = choice.postProcessing;
        model.info.history = toJson(std::vector(m_state.stages.begin(), m_state.stages.begin() + stage + 1));
        model.info.training = {{"settings", toJson(m_state.settings, QFileInfo(m_files.model).absolutePath())},
                               {"recipe", m_state.isPretraining ? "pretraining" : recipeName(m_state.recipe)},
                               {"is_finished", isFinished},
                               {"steps_run", history.stepsRun},
                               {"best_step", history.bestStep},
                               {"device", m_device},
                               {"validated_on", m_state.isPretraining ? stageName(StageKind::Scenes) : judge},
                               {"validation_f1", numberOrNull(choice.segmentF1)},
                               {"validation_tagging_f1", numberOrNull(choice.taggingF1)}};
        return model;
    }

    void advance()
    {
        if (m_options.keepsStageModels && hasModelsClasses(m_state.stage)) {
            if (const auto model = modelOf(m_state.stage, m_state.progress.best, true))
                writeModel(*model, m_files.stageModel(m_state.stage + 1));
        }
        if (m_state.current().kind == StageKind::Tags && !m_data.plan().unlabelled.empty())
            labelUnlabelled();
        m_state.inherited = std::exchange(m_state.progress, {}).best;
        m_state.learner.clear();
        ++m_state.stage;
        saveCheckpoint();
    }

    void labelUnlabelled()
    {
        ModelInfo& model = m_state.model;
        const auto& clips = m_data.plan().unlabelled;
        const Weights& weights = m_state.progress.best;
        // Events teach a network to be silent between them, and then its mean score seldom reaches the paper's 0.5.
        const PostProcessing rule = countLabels(m_data.plan().training).presentFrames > 0
                                        ? m_training.choosePostProcessing(StageKind::Tags, weights).postProcessing
                                        : PostProcessing{std::vector(model.classes.size(), 0.5), 1, 0.5};
        model.pseudoLabels = findPseudoLabels(clips, model.classes, m_data.store(),
                                              *m_training.scorerOf(StageKind::Tags, weights), rule, m_reporter);
        for (const PseudoLabel& label : model.pseudoLabels)
            addLearnedAudio(model, label.fingerprint, SampleSpans({label.span}));
        const auto kept = pseudoLabelledClips(clips, model.classes, model.pseudoLabels, model.architecture.frameRate);
        m_reporter.note(
            QObject::tr("Unlabelled clips that got pseudo-labels: %1 of %2.").arg(kept.size()).arg(clips.size()));
    }

    RunResult finish()
    {
        const auto model = modelOf(m_state.stage, m_state.progress.best, true);
        if (model) {
            writeSettingsFile(m_state.settings, m_files.settings);
            writeModel(*model, m_files.model);
        }
        QFile::remove(m_files.checkpoint);
        if (!model)
            throw TooFewLabels(m_files.model,
                               QObject::tr("not saved, because the model finds none of the validation events. "
                                           "Label more, or train for more steps."));
        return {true, m_files.model, readModelInfo(m_files.model)};
    }

    RunResult saveBestSoFar()
    {
        const bool hasOwn = !m_state.progress.best.empty();
        const int stage = hasOwn ? m_state.stage : m_state.stage - 1;
        const auto model = hasModelsClasses(stage)
                               ? modelOf(stage, hasOwn ? m_state.progress.best : m_state.inherited, false)
                               : std::nullopt;
        if (!model)
            return {};
        const auto isOurs = [this](const QString& path) { return holdsModel(path, m_state.stoppedModel); };
        const QString path = QFileInfo(m_files.model).size() == 0 || isOurs(m_files.model)
                                 ? m_files.model
                                 : firstFreePath(m_files.stem + "-stopped", ".safetensors", isOurs);
        if (path == m_files.model)
            writeSettingsFile(m_state.settings, m_files.settings);
        writeModel(*model, path);
        return {false, path, readModelInfo(path)};
    }

    RunResult stop()
    {
        saveCheckpoint();
        RunResult result = saveBestSoFar();
        if (!result.modelPath.isEmpty()) {
            m_state.stoppedModel = result.model.checksum;
            saveCheckpoint();
        }
        return result;
    }

    const RunFiles& m_files;
    const RunOptions& m_options;
    Reporter& m_reporter;
    RunState m_state;
    QString m_device;
    RunData m_data;
    StageTraining m_training;
};

RunState firstState(const RunSettings& settings, bool isPretraining)
{
    requireUsableSettings(settings);
    RunState state{
        .settings = settings, .isPretraining = isPretraining, .model = {.architecture = settings.architecture()}};
    if (!settings.init.isEmpty()) {
        Model start = readModel(settings.init);
        state.inherited = std::move(start.weights);
        state.pretrained = std::move(start.pretrained);
        if (settings.isCompact())
            state.model.architecture = start.info.architecture;
        state.model.learnedFrom = start.info.learnedFrom;
    }
    return state;
}

TrainingPlan planFor(Project& project, RunState& state, Reporter& reporter)
{
    reconnectAudio(project, reporter);
    const bool isNew = state.stages.empty();
    RunSettings settings = state.settings;
    settings.recipe = isNew ? settings.recipe : state.recipe;
    const ModelInfo* resumed = isNew ? nullptr : &state.model;
    const auto recordings = proposedSplits(project);
    TrainingPlan plan = planTraining(project, recordings, settings, resumed);
    // Splits are stored only for a run that starts. Someone may have labelled more meanwhile.
    assignSplits(project);
    if (const auto stored = project.recordings(); stored != recordings)
        plan = planTraining(project, stored, settings, resumed);

    for (const QString& warning : plan.warnings)
        reporter.note(warning);
    if (isNew) {
        state.recipe = plan.recipe;
        state.model.architecture = plan.architecture;
        state.model.classes = plan.classes;
        state.model.labelDigests = labelDigestsOf(project);
        state.stages = planStages(settings, plan);
    }
    return plan;
}

void addEncoder(RunState& state, Reporter& reporter)
{
    state.pretrained = readPretrainedEncoder(state.settings.encoder, reporter);
    state.model.architecture.frameValues +=
        loadEngine().makePretrainedEncoder(state.pretrained, state.settings.compute)->width();
}

RunResult runOn(Project* project, const QString& modelPath, const RunSettings& settings, const RunOptions& options,
                Reporter& reporter)
{
    const RunFiles files(modelPath);
    requireModelOutput(files.model);
    requireModelOutput(files.checkpoint);
    if (QFileInfo::exists(settings.init) && QFileInfo(settings.init) == QFileInfo(modelPath))
        throw Error(modelPath, QObject::tr("is the model that the run starts from; give the new one another name"));
    QLockFile lock(files.stem + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock())
        throw Error(modelPath, QObject::tr("is being trained by another process"));

    RunState state = options.resumes ? readCheckpoint(files.checkpoint) : firstState(settings, project == nullptr);
    if (state.isPretraining != (project == nullptr))
        throw Error(files.checkpoint, QObject::tr("can be resumed only by the command that started it, which is %1")
                                          .arg(state.isPretraining ? "pretrain" : "train"));
    if (settings.compute != ComputeSettings())
        state.settings.compute = settings.compute;
    if (state.isPretraining && state.stages.empty())
        state.stages = {scenesStage(settings.steps > 0 ? settings.steps : settings.pretrainSteps)};

    TrainingPlan plan = project != nullptr ? planFor(*project, state, reporter) : TrainingPlan();
    try {
        if (!options.resumes && !settings.encoder.isEmpty())
            addEncoder(state, reporter);
        return Run(files, std::move(state), std::move(plan), project != nullptr ? project->path() : QString(), options,
                   reporter)
            .carryOut();
    } catch (const WeightsMismatch& mismatch) {
        throw Error(options.resumes ? files.checkpoint : settings.init + settings.encoder,
                    QObject::tr("the weights do not fit the network (%1)").arg(translateEngineText(mismatch.what())));
    } catch (const Cancelled&) {
        if (!reporter.wantsStop())
            throw;
        return {};
    }
}

} // namespace

RunResult trainModel(Project& project, const QString& modelPath, const RunSettings& settings, const RunOptions& options,
                     Reporter& reporter)
{
    RunResult result = runOn(&project, modelPath, settings, options, reporter);
    if (options.activates && !result.modelPath.isEmpty())
        project.setActiveModelPath(result.modelPath);
    return result;
}

RunResult pretrainModel(const QString& modelPath, const RunSettings& settings, const RunOptions& options,
                        Reporter& reporter)
{
    return runOn(nullptr, modelPath, settings, options, reporter);
}

} // namespace earmark
