#include "runs/quick_update.h"

#include "base/error.h"
#include "base/without_notes.h"
#include "learning/trainer.h"
#include "runs/label_digests.h"
#include "runs/model_list.h"
#include "runs/run_data.h"
#include "runs/update_batches.h"
#include "runs/weak_labels.h"
#include "workflows/detector.h"
#include "workflows/encoding_cache.h"
#include "workflows/engine_loader.h"
#include "workflows/model_classes.h"
#include "workflows/prediction_cache.h"

#include <QFileInfo>

#include <numeric>

namespace earmark {
namespace {

constexpr int steps = 80;
constexpr double learningRate = 2e-3;
constexpr double newClassLearningRate = 5e-3;
constexpr float newClassBias = -4;
constexpr double newClassThreshold = 0.2; ///< After a few examples, others of the class score low
constexpr int updatesKept = 10;

/// Starting a GPU takes longer than the whole update.
constexpr ComputeSettings onCpu{DeviceChoice::Cpu};

QString updatePath(const Project& project, const QJsonObject& record, int number)
{
    return QDir(modelFolder(project.path()))
        .filePath(
            QString("updates/%1/%2-update-%3.safetensors")
                .arg(QString::fromLatin1(QByteArray::fromHex(record["base_md5"].toString().toLatin1()).toHex().left(8)),
                     QFileInfo(record["base_model"].toString()).completeBaseName(), QString::number(number)));
}

QString heldOutRemark(const std::optional<Recording>& shown)
{
    if (!shown || teachingSpans(*shown).length() == shown->length)
        return {};
    return (shown->wholeSplit()
                ? QObject::tr("%1 is held out to judge the model, so its labels do not teach it.")
                : QObject::tr("Parts of %1 are held out to judge the model, so the labels there do not teach it."))
        .arg(shown->name);
}

/// Throws instead of going on without a recording.
class StrictReporter : public WithoutNotes {
public:
    using WithoutNotes::WithoutNotes;

    void failure(const QString& message) override { throw Error(message); }
};

void encodeLessons(const Detector& detector, const std::vector<Lesson>& lessons, Reporter& reporter)
{
    std::set<Id> seen;
    std::vector<Recording> missing;
    for (const Lesson& lesson : lessons) {
        const Recording& recording = *lesson.clip.recording;
        if (seen.insert(recording.id).second && !hasCachedEncoding(detector.info(), recording))
            missing.push_back(recording);
    }
    StrictReporter strict(reporter);
    cacheScores(detector, missing, strict);
}

void addClasses(Model& model, const QStringList& names)
{
    for (const QString& name : names) {
        for (auto& [tensor, array] : model.weights) {
            if (!isOfHead(tensor))
                continue;
            const bool isBias = array.shape.size() == 1;
            array.values.resize(array.values.size() + (isBias ? 1 : array.shape.back()), isBias ? newClassBias : 0);
            ++array.shape.front();
        }
        model.info.classes.append(name);
        model.info.postProcessing.thresholds.push_back(newClassThreshold);
        if (auto& boxFrames = model.info.postProcessing.boxFrames; !boxFrames.empty())
            boxFrames.push_back(std::reduce(boxFrames.begin(), boxFrames.end()) / static_cast<int>(boxFrames.size()));
    }
}

void learn(Model& model, const LessonPlan& plan, Reporter& reporter)
{
    const ModelInfo& info = model.info;
    const Architecture rest =
        info.architecture.afterEncoder(CachedEncoding(info, *plan.lessons.front().clip.recording).width());
    const UpdateBatches batches(
        plan.lessons, info,
        *loadEngine().makeScorer(rest, static_cast<int>(info.classes.size()), withoutEncoder(model.weights), onCpu),
        rest);

    addClasses(model, plan.newClasses);
    const Weights before = withoutEncoder(model.weights);
    const auto learner = loadEngine().makeLearner(
        {.architecture = rest, .compute = onCpu, .inherited = &before, .inherit = Inherit::Everything},
        batches.batch(0));
    const QString activity = QObject::tr("Learning the corrections");
    TrainingProgress progress;
    trainNetwork(*learner,
                 {.steps = steps,
                  .learningRate = plan.newClasses.isEmpty() ? learningRate : newClassLearningRate,
                  .validationInterval = steps,
                  .anneals = true},
                 progress,
                 {.batch = [&](int step) { return batches.batch(step); },
                  .onStep = [&](int step, double) { reporter.progress(activity, 1.0 * step / steps); },
                  .validate = [](int, const Weights&) { return 0.0; },
                  .wantsStop = [] { return false; }});
    for (auto& [name, array] : progress.best)
        model.weights[name] = std::move(array);
}

/// Returns the seconds of corrections.
double recordLessons(ModelInfo& model, const LessonPlan& plan)
{
    // Digests of labels that are gone must go, or the same labels would not be new if they came back.
    std::set<std::uint32_t> digests = plan.learnedDigests;
    double seconds = 0;
    for (const Lesson& lesson : plan.lessons) {
        const Recording& recording = *lesson.clip.recording;
        if (!lesson.clip.knownFrames().isEmpty())
            addLearnedAudio(model, recording.fingerprint,
                            SampleSpans({samplesOf(lesson.clip, model.architecture.frameRate)}));
        if (lesson.kind == Lesson::Kind::Correction && digests.insert(lesson.digest).second)
            seconds += recording.seconds(lesson.span.length());
    }
    model.labelDigests.assign(digests.begin(), digests.end());
    return seconds;
}

/// Returns the path.
QString saveUpdate(Model& model, const QString& previousPath, const Project& project)
{
    QJsonObject& record = model.info.training;
    if (model.info.updatedFrom.isEmpty()) {
        record["base_model"] = QFileInfo(project.path()).dir().relativeFilePath(previousPath);
        record["base_md5"] = QString::fromLatin1(model.info.checksum);
    }
    const int number = record["quick_updates"].toInt() + 1;
    record["quick_updates"] = number;
    record["validation_f1"] = record["validation_tagging_f1"] = QJsonValue();
    model.info.updatedFrom = previousPath;

    const QString path = updatePath(project, record, number);
    QDir().mkpath(QFileInfo(path).path());
    writeModel(model, path);
    QFile::remove(updatePath(project, record, number - updatesKept));
    return path;
}

} // namespace

QString requireActiveModel(const Project& project)
{
    if (project.activeModelPath().isEmpty())
        throw Error(project.path(), QObject::tr("has no model yet; train one first"));
    return project.activeModelPath();
}

QuickUpdate updateModel(Project& project, const std::optional<Recording>& shown, Reporter& reporter)
{
    const QString previousPath = requireActiveModel(project);
    const LessonPlan plan = planLessons(project, readModelInfo(previousPath), shown);
    const QString remark = heldOutRemark(shown);
    if (plan.lessons.empty())
        throw Error(
            (QObject::tr("The model has learned all events and checked time already.") + ' ' + remark).trimmed());
    if (!remark.isEmpty())
        reporter.note(remark);
    if (plan.correctionsLeft > 0)
        reporter.note(
            QObject::tr("There are more new labels than one quick update takes. Update again, or train anew."));

    const Detector previous(previousPath, onCpu);
    encodeLessons(previous, plan.lessons, reporter);
    Model model = previous.model();
    model.info.postProcessing = adjustedPostProcessing(model.info, project.classes());
    learn(model, plan, reporter);
    const double seconds = recordLessons(model.info, plan);
    const QString path = saveUpdate(model, previousPath, project);
    if (shown)
        cacheScores(Detector(path, onCpu), {*shown}, reporter);
    project.setActiveModelPath(path);
    return {path, seconds, plan.newClasses};
}

QString revertUpdate(Project& project)
{
    const ModelInfo model = readModelInfo(requireActiveModel(project));
    if (model.updatedFrom.isEmpty())
        throw Error(project.activeModelPath(), QObject::tr("has had no quick update, so there is none to revert"));
    const QString path =
        QFileInfo::exists(model.updatedFrom)
            ? model.updatedFrom
            : QFileInfo(project.path()).dir().absoluteFilePath(model.training["base_model"].toString());
    readModelInfo(path);
    project.setActiveModelPath(path);
    return project.activeModelPath();
}

} // namespace earmark
