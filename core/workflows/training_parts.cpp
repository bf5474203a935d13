#include "workflows/training_parts.h"

#include "project/splits.h"

namespace earmark {
namespace {

constexpr double shortestEventSeconds = 0.02;
constexpr double shortestRemnantSeconds = 0.2;
constexpr double shortestEmptySeconds = 0.5;

/// Where two or more of the sets meet.
SampleSpans overlapsAmong(const std::map<Id, SampleSpans>& sets)
{
    SampleSpans any;
    SampleSpans several;
    for (const auto& [classId, spans] : sets) {
        several = several.united(any.intersected(spans));
        any = any.united(spans);
    }
    return several;
}

void addEvents(const RecordingLabels& labels, std::size_t index, const Recording& recording,
               std::map<Id, ClassParts>& classes)
{
    std::map<Id, SampleSpans> present;
    for (const Event& event : labels.events) {
        if (!present.contains(event.classId))
            present[event.classId] = labels.present(event.classId);
    }
    const SampleSpans training = recording.spansIn(Split::Train);
    const SampleSpans usable = training.without(overlapsAmong(present));
    present.erase(0);
    for (const auto& [classId, events] : present) {
        for (const SampleSpan& event : events) {
            if (training.within(event).isEmpty())
                continue;
            ClassParts& parts = classes[classId];
            for (const SampleSpan& span : usable.within(event)) {
                if (recording.seconds(span.length()) >= (span == event ? shortestEventSeconds : shortestRemnantSeconds))
                    (span == event ? parts.wholeEvents : parts.remnants).push_back({index, span});
            }
        }
    }
}

} // namespace

TrainingParts trainingParts(const Project& project)
{
    TrainingParts parts{.recordings = proposedSplits(project)};
    const std::vector<SoundClass> classes = project.classes();
    std::map<Id, ClassParts> byClass;
    for (std::size_t index = 0; index < parts.recordings.size(); ++index) {
        const Recording& recording = parts.recordings[index];
        SampleSpans empty = recording.spansIn(Split::Train);
        if (empty.isEmpty())
            continue;
        const RecordingLabels labels = project.labels(recording.id);
        addEvents(labels, index, recording, byClass);
        for (const SoundClass& soundClass : classes)
            empty = empty.intersected(labels.absent(soundClass.id));
        for (const SampleSpan& span : empty) {
            if (recording.seconds(span.length()) >= shortestEmptySeconds)
                parts.empty.push_back({index, span});
        }
    }
    for (const SoundClass& soundClass : classes) {
        if (const auto found = byClass.find(soundClass.id); found != byClass.end()) {
            found->second.name = soundClass.name;
            parts.classes.push_back(std::move(found->second));
        }
    }
    return parts;
}

} // namespace earmark
