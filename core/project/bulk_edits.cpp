#include "project/bulk_edits.h"

#include <array>
#include <utility>

namespace earmark {
namespace {

void addSpans(std::vector<CheckedSpan>& rows, Id recordingId, Id classId, const SampleSpans& spans)
{
    for (const SampleSpan& span : spans)
        rows.push_back({recordingId, classId, span});
}

/// Of one class, or else of all.
LabelRows rowsOf(const Project& project, Id recordingId, const RecordingLabels& labels, std::optional<Id> onlyClass)
{
    LabelRows rows{.events = labels.events, .proposals = project.importedProposals(recordingId)};
    for (const auto& [classId, spans] : labels.checked)
        addSpans(rows.checked, recordingId, classId, spans);
    for (const auto& [classId, isPresent] : labels.tags)
        rows.tags.push_back({recordingId, classId, isPresent});

    const auto isOfOtherClass = [&](const auto& row) { return onlyClass && row.classId != *onlyClass; };
    std::erase_if(rows.events, isOfOtherClass);
    std::erase_if(rows.checked, isOfOtherClass);
    std::erase_if(rows.tags, isOfOtherClass);
    std::erase_if(rows.proposals, isOfOtherClass);
    return rows;
}

void mergeTags(const std::map<Id, bool>& tags, Id recordingId, Id from, Id into, MergeKind kind, Edit& edit)
{
    const auto count = [&](bool isPresent) {
        return std::ranges::count_if(std::array{from, into},
                                     [&](Id id) { return tags.contains(id) && tags.at(id) == isPresent; });
    };
    if (tags.contains(into))
        edit.removed.tags.push_back({recordingId, into, tags.at(into)});
    if (count(true) > 0 || count(false) >= (kind == MergeKind::SameSound ? 1 : 2))
        edit.added.tags.push_back({recordingId, into, count(true) > 0});
}

} // namespace

Edit classRemoval(const Project& project, const SoundClass& doomed)
{
    Edit edit{.removed = {.classes = {doomed}}};
    for (const Recording& recording : project.recordings())
        edit.removed.append(rowsOf(project, recording.id, project.labels(recording.id), doomed.id));
    return edit;
}

Edit classMerge(const Project& project, const SoundClass& from, const SoundClass& into, MergeKind kind)
{
    SoundClass merged = into;
    merged.formerNames << from.name << from.formerNames;
    Edit edit{{.classes = {from, into}}, {.classes = {merged}}};
    for (const Recording& recording : project.recordings()) {
        RecordingLabels labels = project.labels(recording.id);
        const LabelRows own = rowsOf(project, recording.id, labels, from.id);
        edit.removed.append(own);

        LabelRows moved{.events = own.events, .proposals = own.proposals};
        for (Event& event : moved.events)
            event.classId = into.id;
        for (ImportedProposal& proposal : moved.proposals)
            proposal.classId = into.id;
        edit.added.append(moved);

        if (kind == MergeKind::SameSound)
            addSpans(edit.added.checked, recording.id, into.id, labels.checked[from.id]);
        else
            addSpans(edit.removed.checked, recording.id, into.id,
                     labels.checked[into.id].without(labels.checked[from.id]));
        mergeTags(labels.tags, recording.id, from.id, into.id, kind, edit);
    }
    return edit;
}

Edit recordingRemoval(const Project& project, const std::vector<Recording>& doomed)
{
    Edit edit{.removed = {.recordings = doomed}};
    for (const Recording& recording : doomed)
        edit.removed.append(rowsOf(project, recording.id, project.labels(recording.id), std::nullopt));
    return edit;
}

SoundClass renamed(SoundClass soundClass, const QString& name)
{
    soundClass.formerNames.prepend(std::exchange(soundClass.name, name));
    soundClass.formerNames.removeAll(name);
    return soundClass;
}

} // namespace earmark
