#include "teams/recording_work.h"

namespace earmark {
namespace {

template <typename Row>
void listChanges(const std::vector<Row>& before, const std::vector<Row>& after, std::vector<Row>& removed,
                 std::vector<Row>& added)
{
    std::map<Id, const Row*> gone;
    for (const Row& row : before)
        gone[row.id] = &row;
    for (const Row& row : after) {
        if (const auto old = gone.find(row.id); old != gone.end() && *old->second == row)
            gone.erase(old);
        else
            added.push_back(row);
    }
    for (const auto& [id, row] : gone)
        removed.push_back(*row);
}

void listWhatOnlyOneHas(Id recordingId, const RecordingLabels& one, const RecordingLabels& other, LabelRows& rows)
{
    for (const auto& [classId, spans] : one.checked) {
        for (const SampleSpan& span :
             other.checked.contains(classId) ? spans.without(other.checked.at(classId)) : spans)
            rows.checked.push_back({recordingId, classId, span});
    }
    for (const auto& [classId, isPresent] : one.tags) {
        if (!other.tags.contains(classId) || other.tags.at(classId) != isPresent)
            rows.tags.push_back({recordingId, classId, isPresent});
    }
}

} // namespace

void WorkMerge::open(Disagreement disagreement)
{
    disagreement.id = 0;
    disagreement.recordingId = recording.id;
    for (Opinion* side : {&disagreement.mine, &disagreement.theirs}) {
        for (Event& event : side->events)
            event.id = 0;
    }
    mine.disagreements.push_back(std::move(disagreement));
    ++counts.disagreementsOpened;
}

void WorkMerge::check(const TimeByClass& time)
{
    auto disputed = openTime(mine.disagreements);
    for (const auto& [classId, spans] : time) {
        SampleSpans& checked = mine.labels.checked[classId];
        checked = checked.united(SampleSpans(spans).without(disputed[classId]));
    }
}

void WorkMerge::uncheckDisputed()
{
    TimeByClass time;
    for (const Disagreement& disagreement : mine.disagreements) {
        if (disagreement.id == 0 && disagreement.isOpen())
            disagreement.addDisputedTime(time);
    }
    uncheck(time);
}

void WorkMerge::uncheck(const TimeByClass& time)
{
    for (const auto& [classId, spans] : time) {
        SampleSpans& checked = mine.labels.checked[classId];
        checked = checked.without(SampleSpans(spans));
    }
}

void WorkMerge::removeEvents(const std::vector<bool>& isRemoved)
{
    std::vector<Event> kept;
    for (std::size_t position = 0; position < isRemoved.size(); ++position) {
        if (!isRemoved[position])
            kept.push_back(std::move(mine.labels.events[position]));
    }
    mine.labels.events = std::move(kept);
}

void WorkMerge::dropOverruledTag(Id classId)
{
    auto& tags = mine.labels.tags;
    if (tags.contains(classId) && !tags.at(classId))
        tags.erase(classId);
}

std::map<Id, Opinion> opinionsByClass(const RecordingLabels& labels)
{
    std::map<Id, Opinion> opinions;
    for (const Event& event : labels.events)
        opinions[event.classId].events.push_back(event);
    for (const auto& [classId, spans] : labels.checked)
        opinions[classId].checked = spans;
    for (const auto& [classId, isPresent] : labels.tags)
        opinions[classId].tag = isPresent;
    return opinions;
}

void removeClasses(RecordingLabels& labels, const std::set<Id>& classIds)
{
    std::erase_if(labels.events, [&](const Event& event) { return classIds.contains(event.classId); });
    for (const Id classId : classIds) {
        labels.checked.erase(classId);
        labels.tags.erase(classId);
    }
}

TeamEdit changesBetween(Id recordingId, const RecordingWork& before, const RecordingWork& after)
{
    TeamEdit change;
    listChanges(before.labels.events, after.labels.events, change.edit.removed.events, change.edit.added.events);
    listChanges(before.disagreements, after.disagreements, change.removed, change.added);
    listWhatOnlyOneHas(recordingId, before.labels, after.labels, change.edit.removed);
    listWhatOnlyOneHas(recordingId, after.labels, before.labels, change.edit.added);
    return change;
}

} // namespace earmark
