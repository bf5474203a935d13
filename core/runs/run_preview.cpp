#include "runs/run_preview.h"

#include "base/error.h"
#include "language/late_translation.h"
#include "project/splits.h"
#include "runs/run_estimate.h"
#include "runs/stages.h"
#include "workflows/sound_sources.h"

#include <QFileInfo>

namespace earmark {
namespace {

constexpr int fewestExamples = 5;

struct Amount {
    int events = 0;
    double presentSeconds = 0;
    double absentSeconds = 0;
    int tagged = 0;
    double taggedSeconds = 0;
};

using AmountsBySplit = std::array<Amount, 3>;

void addAmounts(const Recording& recording, const RecordingLabels& labels, Split split,
                std::map<Id, AmountsBySplit>& amounts)
{
    const SampleSpans scope = recording.spansIn(split);
    if (scope.isEmpty())
        return;
    const auto amountOf = [&](Id classId) -> Amount& { return amounts[classId].at(static_cast<int>(split)); };
    std::set<Id> withEvents;
    for (const Event& event : labels.events) {
        if (!scope.within(event.covered()).isEmpty()) {
            ++amountOf(event.classId).events;
            withEvents.insert(event.classId);
        }
    }
    for (const Id classId : withEvents)
        amountOf(classId).presentSeconds += recording.seconds(labels.present(classId).intersected(scope).length());

    std::map<Id, std::int64_t> absent;
    for (const auto& [classId, spans] : labels.checked)
        absent[classId] = labels.absent(classId).intersected(scope).length();
    for (const auto& [classId, isPresent] : labels.tags) {
        if (isPresent && recording.wholeSplit()) {
            ++amountOf(classId).tagged;
            amountOf(classId).taggedSeconds += recording.duration();
        } else if (!isPresent && !withEvents.contains(classId)) {
            absent[classId] = scope.length();
        }
    }
    for (const auto& [classId, samples] : absent)
        amountOf(classId).absentSeconds += recording.seconds(samples);
}

std::map<Id, AmountsBySplit> amountsIn(const Project& project, const std::vector<Recording>& recordings)
{
    std::map<Id, AmountsBySplit> amounts;
    for (const Recording& recording : recordings) {
        const RecordingLabels labels = project.labels(recording.id);
        for (const Split split : {Split::Train, Split::Validation, Split::Test})
            addAmounts(recording, labels, split, amounts);
    }
    return amounts;
}

QJsonArray describeClasses(const Project& project, const std::vector<Recording>& recordings, TrainingPlan& plan)
{
    auto amounts = amountsIn(project, recordings);
    QJsonArray classes;
    QStringList rare;
    bool hasTestLabels = false;
    for (const SoundClass& soundClass : project.classes()) {
        const AmountsBySplit& own = amounts[soundClass.id];
        const bool isLearned = plan.classes.contains(soundClass.name);
        QJsonObject row{{"name", soundClass.name}, {"is_learned", isLearned}};
        for (int split = 0; split < std::ssize(own); ++split)
            row[splitNames().at(split)] = QJsonObject{{"events", own.at(split).events},
                                                      {"present_seconds", own.at(split).presentSeconds},
                                                      {"absent_seconds", own.at(split).absentSeconds},
                                                      {"tagged", own.at(split).tagged},
                                                      {"tagged_seconds", own.at(split).taggedSeconds}};
        classes.append(row);
        if (isLearned && own.front().events + (plan.recipe == Recipe::Strong ? 0 : own.front().tagged) < fewestExamples)
            rare.append(soundClass.name);
        hasTestLabels = hasTestLabels || own.back().events + own.back().tagged > 0;
    }
    if (!rare.isEmpty())
        plan.warnings.append(QObject::tr("With fewer than %1 training examples, these will hardly be learned: %2.")
                                 .arg(QString::number(fewestExamples), rare.join(", ")));
    if (!hasTestLabels && !plan.classes.isEmpty())
        plan.warnings.append(QObject::tr("The test split has no events or tags, so the model cannot be scored on it."));
    return classes;
}

void checkFiles(const RunSettings& settings, TrainingPlan& plan)
{
    for (const QString& path : {settings.sources, settings.backgrounds}) {
        if (settings.pretrain && !path.isEmpty() && !QFileInfo::exists(path))
            throw Error(path, QObject::tr("no such file or folder"));
    }
    if (settings.pretrain && !settings.sources.isEmpty() && QFileInfo(settings.sources).isDir())
        classFoldersOf({settings.sources, settings.backgrounds});
    if (settings.pretrain && settings.sources.isEmpty() && countLabels(plan.training).presentFrames == 0)
        throw Error(QObject::tr("The training split has no events to make scenes from. Choose a folder of sounds."));
    for (const auto* clips : {&plan.training, &plan.validation}) {
        const auto missing =
            std::ranges::find_if(*clips, [](const Clip& clip) { return !QFileInfo::exists(clip.recording->path); });
        if (missing != clips->end())
            plan.warnings.append(QObject::tr("The run fails unless missing audio is found again, such as %1.")
                                     .arg(missing->recording->path));
    }
}

} // namespace

QJsonObject previewRun(const Project& project, const RunSettings& settings)
{
    const auto recordings = proposedSplits(project);
    QJsonObject preview{{"seconds", QJsonValue()}, {"obstacles", QJsonArray()}};
    TrainingPlan plan;
    try {
        plan = planTraining(project, recordings, settings);
        preview["recipe"] = recipeName(plan.recipe);
        preview["unlabelled_seconds"] =
            static_cast<double>(countChunks(plan.unlabelled, 1)) / plan.architecture.frameRate;
        const auto stages = planStages(settings, plan);
        QJsonArray rows;
        for (const StageHistory& stage : stages)
            rows.append(QJsonObject{{"title", stageTitle(stage.kind)}, {"steps", stage.steps}});
        preview["stages"] = rows;

        requireUsableSettings(settings);
        checkFiles(settings, plan);
        const RunEstimate estimate = estimateRun(settings, plan, stages);
        preview["device"] = translateEngineText(estimate.device);
        preview["seconds"] = estimate.seconds;
    } catch (const std::runtime_error& obstacle) {
        QString text =
            translateEngineText(QString::fromUtf8(obstacle.what()).section('\n', 0, 0)).remove(project.path() + ": ");
        preview["obstacles"] = QJsonArray{text.startsWith('/') ? text : text.replace(0, 1, text.front().toUpper())};
    }
    preview["classes"] = describeClasses(project, recordings, plan);
    preview["warnings"] = QJsonArray::fromStringList(plan.warnings);
    return preview;
}

} // namespace earmark
