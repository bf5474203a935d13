#include "workflows/split_reference.h"

#include "project/split_title.h"

namespace earmark {
namespace {

SecondSpans inSeconds(const SampleSpans& spans, const Recording& recording)
{
    std::vector<SecondSpan> seconds;
    for (const SampleSpan& span : spans)
        seconds.push_back(recording.seconds(span));
    return SecondSpans(std::move(seconds));
}

/// Its absent classes could only add errors to the segments, since nothing in it could be found at the right time.
bool isWeaklyLabelled(const RecordingLabels& labels)
{
    return labels.hasOnlyTags() && std::ranges::any_of(labels.tags, [](const auto& tag) { return tag.second; });
}

ReferenceRecording referenceOf(const Recording& recording, const RecordingLabels& labels, const SampleSpans& scope,
                               const std::vector<Id>& classIds)
{
    ReferenceRecording reference{recording, labels, scope};
    reference.isTimed = !isWeaklyLabelled(labels) && !labels.knownForAnyClass().intersected(scope).isEmpty();
    if (scope.length() == recording.length) {
        for (int index = 0; index < std::ssize(classIds); ++index)
            reference.tags.push_back({index, labels.tagOf(classIds[index], recording.whole())});
    }
    return reference;
}

/// Among tagged clips, a few that are known to be empty do not make a reference for segments and events.
void dropTimesWithoutEvents(std::vector<ReferenceRecording>& recordings)
{
    if (std::ranges::any_of(recordings, [](const auto& one) { return one.isTimed && !one.labels.events.empty(); }) ||
        std::ranges::none_of(recordings, isWeaklyLabelled, &ReferenceRecording::labels))
        return;
    for (ReferenceRecording& one : recordings)
        one.isTimed = false;
}

} // namespace

FileComparison ReferenceRecording::compareEvents(const std::vector<Id>& classIds,
                                                 const std::vector<ClassEstimate>& estimates) const
{
    const SecondSpans seconds = inSeconds(scope, recording);
    const auto addInScope = [&](SecondSpan time, std::vector<SecondSpan>& events) {
        std::ranges::copy(seconds.within(time), std::back_inserter(events));
    };

    FileComparison file;
    for (int index = 0; index < std::ssize(classIds); ++index) {
        ClassComparison& one = file.emplace_back(ClassComparison{.classIndex = index});
        one.known = inSeconds(labels.known(classIds[index]).intersected(scope), recording);
        for (const Event& event : labels.events) {
            if (event.classId == classIds[index])
                addInScope(recording.seconds(event.covered()), one.reference);
        }
        for (const SecondSpan& event : estimates[index].events)
            addInScope(event, one.estimate);
    }
    return file;
}

ClipTags ReferenceRecording::compareTags(const std::vector<ClassEstimate>& estimates) const
{
    ClipTags clip = tags;
    for (TagComparison& tag : clip) {
        tag.isEstimated = estimates[tag.classIndex].isTagged;
        tag.score = estimates[tag.classIndex].tagScore;
    }
    return clip;
}

SplitReference readSplitReference(const Project& project, Split split, const QMap<QByteArray, SampleSpans>& learnedFrom,
                                  Reporter& reporter)
{
    SplitReference reference;
    for (const SoundClass& soundClass : project.classes()) {
        reference.classNames.append(soundClass.name);
        reference.classIds.push_back(soundClass.id);
    }

    int alreadyLearned = 0;
    for (const Recording& recording : project.recordings()) {
        SampleSpans scope = recording.spansIn(split);
        if (const auto unseen = scope.without(learnedFrom.value(recording.fingerprint));
            split == Split::Test && unseen != scope) {
            scope = unseen;
            ++alreadyLearned;
        }
        if (!scope.isEmpty())
            reference.recordings.push_back(
                referenceOf(recording, project.labels(recording.id), scope, reference.classIds));
    }
    dropTimesWithoutEvents(reference.recordings);
    std::erase_if(reference.recordings,
                  [](const ReferenceRecording& one) { return !one.isTimed && !hasKnownTag(one.tags); });

    if (alreadyLearned > 0)
        reporter.note(
            QObject::tr("Test recordings left out, because the model has learned from them: %1.").arg(alreadyLearned));
    if (reference.recordings.empty() && alreadyLearned > 0)
        throw NothingToScore(project.path(),
                             QObject::tr("the test split has no labelled audio that the model, or the one that it "
                                         "started from, has not learned from"));
    if (reference.recordings.empty())
        throw NothingToScore(
            project.path(),
            QObject::tr("the %1 split has no labelled audio to score; move some labelled recordings to it")
                .arg(splitTitle(split)));
    return reference;
}

} // namespace earmark
