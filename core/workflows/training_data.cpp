#include "workflows/training_data.h"

#include "base/error.h"
#include "base/ordered_tasks.h"
#include "project/splits.h"
#include "workflows/audio_links.h"
#include "workflows/feature_source.h"

namespace earmark {
namespace {

constexpr std::int64_t framesPerTask = 2000;

std::vector<LabelledAudio> audioIn(const Project& project, Split split, const std::vector<SoundClass>& classes,
                                   int frameRate)
{
    std::vector<Id> classIds(classes.size());
    std::ranges::transform(classes, classIds.begin(), &SoundClass::id);
    std::vector<LabelledAudio> audio;
    for (const Recording& recording : project.recordings()) {
        const SampleSpans scope = recording.spansIn(split);
        if (scope.isEmpty())
            continue;
        FrameTargets targets(recording, project.labels(recording.id), classIds, scope, frameRate);
        if (!targets.knownForAnyClass().isEmpty())
            audio.push_back({recording, std::move(targets)});
    }
    return audio;
}

std::vector<SoundClass> learnableClasses(const Project& project, int frameRate, Reporter& reporter)
{
    const auto classes = project.classes();
    const auto audio = audioIn(project, Split::Train, classes, frameRate);
    std::vector<SoundClass> learnable;
    QStringList neverPresent;
    QStringList neverAbsent;
    for (int index = 0; index < std::ssize(classes); ++index) {
        const FrameCounts counts = countFrames(audio, index);
        if (counts.present == 0)
            neverPresent.append(classes[index].name);
        else if (counts.absent == 0)
            neverAbsent.append(classes[index].name);
        else
            learnable.push_back(classes[index]);
    }

    const QString howToCheck =
        QObject::tr("Where all events are labelled, mark the time as checked in the window (the C key). Or import the "
                    "labels again: with --checked if they cover whole recordings, or else with --checked-until.");
    if (learnable.empty() && neverAbsent.isEmpty())
        throw Error(project.path(),
                    QObject::tr("the training split has no labelled event. Draw or import some first."));
    if (learnable.empty())
        throw Error(project.path(),
                    QObject::tr("no frame of the training split is known to be absent. %1").arg(howToCheck));
    if (!neverPresent.isEmpty())
        reporter.note(QObject::tr("Left out, with no event in the training split: %1.").arg(neverPresent.join(", ")));
    if (!neverAbsent.isEmpty())
        reporter.note(QObject::tr("Left out, as never known to be absent in the training split: %1. %2")
                          .arg(neverAbsent.join(", "), howToCheck));
    return learnable;
}

FrameSpans framesToLoad(const FrameTargets& targets, int context)
{
    const FrameSpans known = targets.knownForAnyClass();
    std::vector<FrameSpan> widened;
    for (const FrameSpan& part : targets.scope()) {
        for (const FrameSpan& span : known.within(part))
            widened.push_back(part.intersected({span.start - context, span.end + context}));
    }
    return FrameSpans(std::move(widened));
}

} // namespace

FrameCounts countFrames(const std::vector<LabelledAudio>& audio, int classIndex)
{
    FrameCounts counts;
    for (const LabelledAudio& one : audio) {
        counts.present += one.targets.present(classIndex).length();
        counts.absent += one.targets.absent(classIndex).length();
    }
    return counts;
}

TrainingPlan planTraining(Project& project, int frameRate, Reporter& reporter)
{
    reconnectAudio(project, reporter);
    if (assignSplits(project))
        reporter.note(QObject::tr("Too few recordings were labelled to split them whole, so they are split into blocks "
                                  "of time. Scores may then be better than on new recordings."));
    TrainingPlan plan{.classes = learnableClasses(project, frameRate, reporter)};
    plan.training = audioIn(project, Split::Train, plan.classes, frameRate);
    plan.validation = audioIn(project, Split::Validation, plan.classes, frameRate);
    return plan;
}

std::vector<Clip> loadClips(const std::vector<LabelledAudio>& audio, const Architecture& architecture,
                            const QString& stage, Reporter& reporter)
{
    std::vector<FrameSpans> stretches;
    std::int64_t framesInAll = 0;
    for (const LabelledAudio& one : audio) {
        stretches.push_back(framesToLoad(one.targets, architecture.chunkFrames));
        framesInAll += stretches.back().length();
    }

    const auto frontEnd = makeFrontEnd(architecture);
    std::vector<Clip> clips;
    std::int64_t framesDone = 0;
    OrderedTasks tasks;
    for (std::size_t index = 0; index < audio.size(); ++index) {
        requireUnchangedAudio(audio[index].recording);
        AudioFeatures source(audio[index].recording.path, architecture, frontEnd);
        for (const FrameSpan& stretch : stretches[index]) {
            const auto clip = clips.size();
            clips.push_back(
                {{stretch.length(), architecture.frameValues, silentFeature}, audio[index].targets.matrix(stretch)});
            for (auto start = stretch.start; start < stretch.end; start += framesPerTask) {
                const FrameSpan part{start, std::min(start + framesPerTask, stretch.end)};
                const auto target = clips[clip].features.rows(start - stretch.start, part.length());
                tasks.submit([&, target, part, compute = source.read(part).compute]() -> OrderedTasks::Continuation {
                    std::ranges::copy(compute().values, target.begin());
                    return [&, part] {
                        reporter.progress(stage, static_cast<double>(framesDone += part.length()) / framesInAll);
                    };
                });
            }
        }
    }
    tasks.finish();
    return clips;
}

} // namespace earmark
