#include "workflows/training.h"

#include "base/error.h"
#include "learning/trainer.h"
#include "workflows/engine_loader.h"
#include "workflows/output_paths.h"
#include "workflows/training_data.h"
#include "workflows/validation.h"

#include <QJsonArray>

namespace earmark {
namespace {

constexpr int fewestAutomaticSteps = 150;
constexpr int mostAutomaticSteps = 2000;
constexpr int automaticStepsPerChunk = 6;
constexpr int validationsPerRun = 20;
constexpr int medianFramesWhileTraining = 3;

std::int64_t chunksIn(const std::vector<Clip>& clips, const Architecture& architecture)
{
    std::int64_t chunks = 0;
    for (const Clip& clip : clips)
        chunks += (clip.features.frames() + architecture.chunkFrames - 1) / architecture.chunkFrames;
    return chunks;
}

TrainingSettings settingsFor(const TrainingRequest& request, std::int64_t trainingChunks, std::int64_t validationChunks)
{
    const auto automaticSteps =
        std::clamp<std::int64_t>(trainingChunks * automaticStepsPerChunk, fewestAutomaticSteps, mostAutomaticSteps);
    const int steps = request.steps > 0 ? request.steps : static_cast<int>(automaticSteps);
    // Scoring a chunk costs about a third of training on one, so this keeps validation to a tenth of the run.
    const auto affordableInterval = static_cast<int>(4 * validationChunks / request.batchSize);
    return {.steps = steps,
            .batchSize = request.batchSize,
            .seed = static_cast<std::uint64_t>(request.seed),
            .validationInterval = std::max({10, steps / validationsPerRun, affordableInterval})};
}

bool canJudgeModels(const TrainingPlan& plan)
{
    FrameCounts all;
    for (int index = 0; index < std::ssize(plan.classes); ++index) {
        const FrameCounts counts = countFrames(plan.validation, index);
        all.present += counts.present;
        all.absent += counts.absent;
    }
    return all.present > 0 && all.absent > 0;
}

ModelInfo describeData(const TrainingPlan& plan, const Architecture& architecture)
{
    ModelInfo info{.architecture = architecture};
    QJsonArray present;
    QJsonArray absent;
    for (int index = 0; index < std::ssize(plan.classes); ++index) {
        info.classes.append(plan.classes[index].name);
        const FrameCounts counts = countFrames(plan.training, index);
        present.append(qint64{counts.present});
        absent.append(qint64{counts.absent});
    }
    info.training = {{"present_frames", present}, {"absent_frames", absent}};

    for (const auto& [audio, split] :
         {std::pair(&plan.training, Split::Train), {&plan.validation, Split::Validation}}) {
        for (const LabelledAudio& one : *audio) {
            SampleSpans& spans = info.learnedFrom[one.recording.fingerprint];
            spans = spans.united(one.recording.spansIn(split));
        }
    }
    return info;
}

} // namespace

QStringList architectureNames()
{
    QStringList names;
    for (const Architecture& architecture : architectures)
        names.append(QString::fromStdString(std::string(architecture.name)));
    return names;
}

ModelInfo trainModel(Project& project, const QString& modelPath, const TrainingRequest& request, Reporter& reporter)
{
    requireModelOutput(modelPath);
    const Architecture& architecture = request.architecture;
    const Engine& engine = loadEngine();
    const QString device = QString::fromStdString(engine.describeDevice(request.compute));

    const TrainingPlan plan = planTraining(project, architecture.frameRate, reporter);
    const bool hasValidation = canJudgeModels(plan);
    if (!hasValidation)
        reporter.note(QObject::tr("The validation split lacks events or checked time, so the training split stands in "
                                  "for it, and the validation scores are too good."));
    const auto trainingClips = loadClips(plan.training, architecture, QObject::tr("Reading training audio"), reporter);
    const auto heldOutClips =
        hasValidation ? loadClips(plan.validation, architecture, QObject::tr("Reading validation audio"), reporter)
                      : std::vector<Clip>();
    const auto& validationClips = hasValidation ? heldOutClips : trainingClips;
    const TrainingSettings settings =
        settingsFor(request, chunksIn(trainingClips, architecture), chunksIn(validationClips, architecture));

    const auto validate = [&](const Weights& weights) {
        const auto scorer =
            engine.makeScorer(architecture, static_cast<int>(plan.classes.size()), weights, request.compute);
        return Validation(validationClips, *scorer, architecture);
    };
    const QString stage = QObject::tr("Training on %1").arg(device);
    const TrainingHooks hooks{.onStep =
                                  [&](int step, double loss) {
                                      reporter.trainingStep(step, settings.steps, loss);
                                      reporter.progress(stage, static_cast<double>(step) / settings.steps);
                                  },
                              .validate =
                                  [&](int step, const Weights& weights) {
                                      const Validation validation = validate(weights);
                                      const double f1 = validation.bestSharedThreshold(medianFramesWhileTraining).f1;
                                      reporter.validation(step, validation.loss(), f1);
                                      return f1;
                                  }};
    reporter.progress(stage, 0);
    TrainingOutcome outcome = trainNetwork(engine, architecture, trainingClips, settings, request.compute, hooks);
    reporter.progress(stage, 1);

    const Validation::Choice choice = validate(outcome.weights).bestChoice();
    if (choice.f1 == 0)
        throw Error(modelPath, QObject::tr("not saved, because the model finds none of the validation events. "
                                           "Label more, or train for more steps."));
    Model model{describeData(plan, architecture), std::move(outcome.weights)};
    model.info.postProcessing = choice.postProcessing;
    QJsonObject& record = model.info.training;
    record["seed"] = request.seed;
    record["batch_size"] = settings.batchSize;
    record["steps"] = settings.steps;
    record["steps_run"] = outcome.stepsRun;
    record["best_step"] = outcome.bestStep;
    record["device"] = device;
    record["validated_on"] = splitName(hasValidation ? Split::Validation : Split::Train);
    record["validation_f1"] = choice.f1;
    writeModel(model, modelPath);
    project.setActiveModelPath(modelPath);
    return readModelInfo(modelPath);
}

} // namespace earmark
