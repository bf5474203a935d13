#include "runs/training_plan.h"

#include "base/error.h"
#include "project/splits.h"
#include "runs/front_end_fitting.h"
#include "runs/project_clips.h"
#include "runs/too_few_labels.h"
#include "workflows/model_classes.h"

namespace earmark {
namespace {

/// The second paper has nine unlabelled clips for each tagged one.
constexpr int mostUnlabelledPerLabelled = 10;
constexpr std::int64_t mostSelfTrainingChunks = 4000;

QString howToMarkAbsence(bool usesTags)
{
    const QString forTags = QObject::tr("Tag recordings that lack the class as absent (the T key, twice). ");
    return (usesTags ? forTags : QString()) +
           QObject::tr(
               "Where all events are labelled, mark the time as checked in the window (the C key). Or import "
               "the labels again: with --checked if they cover whole recordings, or else with --checked-until.");
}

std::vector<SoundClass> learnableClasses(const Project& project, const ProjectClips& audio, bool usesTags,
                                         QStringList& warnings)
{
    const auto classes = project.classes();
    const auto clips = audio.labelled(Split::Train, classes, usesTags);
    std::vector<SoundClass> learnable;
    QStringList neverPresent;
    QStringList neverAbsent;
    for (int index = 0; index < std::ssize(classes); ++index) {
        const LabelCounts counts = countLabels(clips, index);
        if (counts.presentFrames + counts.presentTags == 0)
            neverPresent.append(classes[index].name);
        else if (counts.absentFrames + counts.absentTags == 0)
            neverAbsent.append(classes[index].name);
        else
            learnable.push_back(classes[index]);
    }

    if (learnable.empty() && neverAbsent.isEmpty()) {
        throw TooFewLabels(
            project.path(),
            !usesTags && audio.onlyTaggedRecordings() > 0
                ? QObject::tr("the training split has only tags, which need the recipe weak or tagging.")
                : QObject::tr("the training split has no labelled event or tag. Draw or import some first."));
    }
    if (learnable.empty())
        throw TooFewLabels(
            project.path(),
            QObject::tr("no frame of the training split is known to be absent. %1").arg(howToMarkAbsence(usesTags)));
    if (!neverPresent.isEmpty())
        warnings.append(QObject::tr("Left out, with no event in the training split: %1.").arg(neverPresent.join(", ")));
    if (!neverAbsent.isEmpty())
        warnings.append(QObject::tr("Left out, as never known to be absent in the training split: %1. %2")
                            .arg(neverAbsent.join(", "), howToMarkAbsence(usesTags)));
    return learnable;
}

std::vector<SoundClass> classesNamed(const Project& project, const QStringList& names)
{
    const auto all = project.classes();
    const auto columns = modelColumns({.classes = names}, all);
    std::vector<SoundClass> classes;
    for (int column = 0; column < names.size(); ++column) {
        const auto found = std::ranges::find(columns, column);
        if (found == columns.end())
            throw Error(project.path(),
                        QObject::tr("no longer has the class “%1”, so the run cannot be resumed").arg(names[column]));
        classes.push_back(all[found - columns.begin()]);
    }
    return classes;
}

void checkValidation(TrainingPlan& plan)
{
    const LabelCounts all = countLabels(plan.validation);
    if (!all.canJudgeFrames() && (plan.recipe == Recipe::Strong || !all.canJudgeTags())) {
        plan.validation.clear();
        plan.warnings.append(QObject::tr("The validation split lacks events or checked time, so the training split "
                                         "stands in for it, and the validation scores are too good."));
        return;
    }
    QStringList unjudged;
    for (int index = 0; index < plan.classes.size(); ++index) {
        if (const LabelCounts counts = countLabels(plan.validation, index);
            counts.presentFrames + counts.presentTags == 0)
            unjudged.append(plan.classes[index]);
    }
    if (!unjudged.isEmpty())
        plan.warnings.append(
            QObject::tr("Validation cannot tell whether these are found, since it has none of them: %1.")
                .arg(unjudged.join(", ")));
}

Architecture firstArchitecture(const Project& project, const std::vector<Recording>& recordings,
                               const RunSettings& settings)
{
    if (settings.isCompact() && !settings.init.isEmpty()) {
        if (const Architecture given = readModelInfo(settings.init).architecture;
            given.frontEnd == FrontEndKind::FittedMel)
            return given;
    }
    return fittedTo(project, recordings, settings.architecture());
}

/// A little is not worth a stage, and more than a stage can get through would only slow the start.
std::vector<Clip> audioForSelfTraining(const ProjectClips& audio, const TrainingPlan& plan)
{
    const auto labelledFrames = countChunks(plan.training, 1);
    auto clips = audio.unlabelled(
        std::min(mostUnlabelledPerLabelled * labelledFrames, mostSelfTrainingChunks * plan.architecture.chunkFrames));
    const auto frames = countChunks(clips, 1);
    return 2 * frames >= labelledFrames ? clips : std::vector<Clip>();
}

} // namespace

TrainingPlan planTraining(const Project& project, const std::vector<Recording>& recordings, const RunSettings& settings,
                          const ModelInfo* resumed)
{
    TrainingPlan plan{.recipe = settings.recipe,
                      .architecture = resumed != nullptr ? resumed->architecture
                                                         : firstArchitecture(project, recordings, settings)};
    const ProjectClips audio(project, recordings, plan.architecture);
    if (plan.recipe == Recipe::Automatic)
        plan.recipe = audio.isMostlyTagged() ? Recipe::Weak : Recipe::Strong;
    const bool usesTags = plan.recipe != Recipe::Strong;

    if (usesTimeBlocks(recordings))
        plan.warnings.append(QObject::tr("Too few recordings were labelled to split them whole, so they are split into "
                                         "blocks of time. Scores may then be better than on new recordings."));
    const auto classes = resumed == nullptr ? learnableClasses(project, audio, usesTags, plan.warnings)
                                            : classesNamed(project, resumed->classes);
    for (const SoundClass& soundClass : classes)
        plan.classes.append(soundClass.name);
    plan.training = audio.labelled(Split::Train, classes, usesTags);
    plan.validation = audio.labelled(Split::Validation, classes, usesTags);
    if (plan.training.empty())
        throw Error(project.path(), QObject::tr("the training split no longer has labels of the run's classes"));
    checkValidation(plan);

    if (plan.recipe == Recipe::Weak)
        plan.unlabelled = audio.unlabelled(mostUnlabelledPerLabelled * countChunks(plan.training, 1));
    else if (plan.recipe == Recipe::Strong && settings.uses(Method::Unlabelled))
        plan.unlabelled = audioForSelfTraining(audio, plan);
    if (!usesTags && audio.onlyTaggedRecordings() > 0)
        plan.warnings.append(QObject::tr("Training recordings that have only tags are not used: %1. The recipe weak "
                                         "learns from them too.")
                                 .arg(audio.onlyTaggedRecordings()));
    if (usesTags && countLabels(plan.training).presentTags == 0)
        plan.warnings.append(
            QObject::tr("The training split has no tags that its events lack, so the recipe strong will do better."));
    return plan;
}

} // namespace earmark
