#include "project/edit.h"

namespace earmark {

bool LabelRows::isEmpty() const
{
    return classes.empty() && events.empty() && checked.empty() && tags.empty() && proposals.empty() &&
           recordings.empty();
}

void LabelRows::append(const LabelRows& more)
{
    const auto extend = [](auto& rows, const auto& moreRows) {
        rows.insert(rows.end(), moreRows.begin(), moreRows.end());
    };
    extend(classes, more.classes);
    extend(events, more.events);
    extend(checked, more.checked);
    extend(tags, more.tags);
    extend(proposals, more.proposals);
    extend(recordings, more.recordings);
}

void Edit::append(const Edit& more)
{
    removed.append(more.removed);
    added.append(more.added);
}

std::set<Id> Edit::labelledRecordings() const
{
    std::set<Id> ids;
    const auto collect = [&](const auto& rows) {
        for (const auto& row : rows)
            ids.insert(row.recordingId);
    };
    for (const LabelRows* rows : {&removed, &added}) {
        collect(rows->events);
        collect(rows->checked);
        collect(rows->tags);
        collect(rows->proposals);
    }
    return ids;
}

} // namespace earmark
