#include "runs/project_clips.h"

#include "model/tagger.h"
#include "workflows/frame_targets.h"

#include <QSet>

namespace earmark {
namespace {

FrameSpans withContext(const FrameTargets& targets, int context)
{
    const FrameSpans known = targets.knownForAnyClass();
    std::vector<FrameSpan> widened;
    for (const FrameSpan& part : targets.scope()) {
        for (const FrameSpan& span : known.within(part))
            widened.push_back(part.intersected({span.start - context, span.end + context}));
    }
    return FrameSpans(std::move(widened));
}

/// A tag would pull all frames towards one score, so it is left out where frames are labelled for its class.
bool addsToFrames(const RecordingLabels& labels, Id classId, const ClassLabels& frames, std::int64_t length)
{
    return labels.tags.contains(classId) && frames.present.isEmpty() && frames.absent.length() < length;
}

} // namespace

ProjectClips::ProjectClips(const Project& project, const std::vector<Recording>& recordings,
                           const Architecture& architecture)
    : m_architecture(architecture)
{
    for (const Recording& recording : recordings) {
        if (recording.wholeSplit() == Split::Test)
            continue;
        const RecordingLabels& labels =
            m_audio.emplace_back(std::make_shared<const Recording>(recording), project.labels(recording.id)).labels;
        if (recording.spansIn(Split::Train).isEmpty())
            continue;
        const bool hasPresentTag = std::ranges::any_of(labels.tags, [](const auto& tag) { return tag.second; });
        m_withEvents += labels.events.empty() ? 0 : 1;
        m_onlyTagged += labels.events.empty() && hasPresentTag ? 1 : 0;
    }
}

std::vector<Clip> ProjectClips::labelled(Split split, const std::vector<SoundClass>& classes, bool usesTags) const
{
    std::vector<Id> classIds(classes.size());
    std::ranges::transform(classes, classIds.begin(), &SoundClass::id);
    std::vector<Clip> clips;
    for (const auto& [recording, labels] : m_audio) {
        const SampleSpans scope = recording->spansIn(split);
        if (scope.isEmpty())
            continue;
        const FrameTargets targets(*recording, labels, classIds, scope, m_architecture.frameRate);
        Clip whole{recording, 0, targets.scope().isEmpty() ? 0 : targets.scope().spans().back().end};
        const FrameSpans stretches = withContext(targets, m_architecture.chunkFrames);
        const bool isWhole = recording->wholeSplit() == split;
        const bool isTagged = isWhole && usesTags && !labels.tags.empty();

        for (int index = 0; index < std::ssize(classIds); ++index) {
            ClassLabels& own = whole.classes.emplace_back(targets.present(index), targets.absent(index));
            const bool hasTag = split == Split::Train
                                    ? isTagged && addsToFrames(labels, classIds[index], own, whole.frames)
                                    : isTagged || (isWhole && stretches == whole.all());
            if (const auto tag = hasTag ? labels.tagOf(classIds[index], recording->whole()) : std::nullopt)
                own.tag = *tag ? Target::Present : Target::Absent;
        }
        for (const FrameSpan& stretch : whole.hasTags() ? whole.all() : stretches)
            clips.push_back(whole.excerpt(stretch));
    }
    return clips;
}

std::vector<Clip> ProjectClips::unlabelled(std::int64_t wantedFrames) const
{
    const int frameRate = m_architecture.frameRate;
    QSet<QByteArray> taken;
    for (const auto& [recording, labels] : m_audio) {
        if (!labels.tags.empty())
            taken.insert(recording->fingerprint);
    }

    std::vector<std::pair<const Audio*, std::vector<FrameSpan>>> candidates;
    for (const Audio& audio : m_audio) {
        const Recording& recording = *audio.recording;
        if (taken.contains(recording.fingerprint))
            continue;
        taken.insert(recording.fingerprint);
        const SampleSpans scope =
            recording.splits.empty() ? SampleSpans({recording.whole()}) : recording.spansIn(Split::Train);
        const SampleSpans free = scope.without(audio.labels.knownForAnyClass().united(audio.labels.present(0)));
        std::vector<FrameSpan> parts;
        for (const FrameSpan& span : framesWithin(free, recording, frameRate)) {
            // The gaps between labels are no clips.
            if (span.length() >= tagWindowSeconds * frameRate || free.length() == recording.length)
                std::ranges::copy(evenParts(span, (tagWindowSeconds + 1) * frameRate), std::back_inserter(parts));
        }
        if (!parts.empty())
            candidates.emplace_back(&audio, std::move(parts));
    }

    // Fingerprints are as good as a shuffle. Short recordings come first, so that long ones take what they leave.
    std::ranges::sort(candidates, {}, [](const auto& candidate) {
        return std::pair(candidate.second.size(), candidate.first->recording->fingerprint);
    });
    std::vector<Clip> clips;
    auto recordingsLeft = std::ssize(candidates);
    for (const auto& [audio, parts] : candidates) {
        const auto framesAfter = wantedFrames - std::max<std::int64_t>(1, wantedFrames / recordingsLeft--);
        for (auto part = parts.begin(); part != parts.end() && wantedFrames > std::max<std::int64_t>(0, framesAfter);
             ++part) {
            clips.push_back({audio->recording, part->start, part->length()});
            wantedFrames -= part->length();
        }
    }
    return clips;
}

} // namespace earmark
