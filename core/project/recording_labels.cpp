#include "project/recording_labels.h"

#include <set>

namespace earmark {

SampleSpans RecordingLabels::present(Id classId) const
{
    std::vector<SampleSpan> spans;
    for (const Event& event : events) {
        if (event.classId == classId)
            spans.push_back(event.covered());
    }
    return SampleSpans(std::move(spans));
}

SampleSpans RecordingLabels::absent(Id classId) const
{
    const auto found = checked.find(classId);
    return found == checked.end() ? SampleSpans() : found->second.without(present(classId).united(present(0)));
}

SampleSpans RecordingLabels::known(Id classId) const
{
    return present(classId).united(absent(classId));
}

SampleSpans RecordingLabels::knownForAnyClass() const
{
    std::set<Id> classes;
    for (const Event& event : events)
        classes.insert(event.classId);
    for (const auto& [classId, spans] : checked)
        classes.insert(classId);
    classes.erase(0);

    SampleSpans all;
    for (const Id classId : classes)
        all = all.united(known(classId));
    return all;
}

std::optional<bool> RecordingLabels::tagOf(Id classId, SampleSpan whole) const
{
    if (std::ranges::find(events, classId, &Event::classId) != events.end())
        return true;
    if (const auto tag = tags.find(classId); tag != tags.end())
        return tag->second;
    if (!whole.isEmpty() && absent(classId).within(whole).length() == whole.length())
        return false;
    return std::nullopt;
}

} // namespace earmark
