#include "teams/settlement.h"

#include "base/error.h"
#include "teams/event_pairs.h"
#include "teams/split_merge.h"

namespace earmark {
namespace {

/// Without what the recording has already, and without checking time that other disagreements still dispute.
LabelRows labelsToRestore(const Disagreement& settled, std::vector<Event> existing,
                          const std::vector<Disagreement>& neighbours)
{
    const LabelRows chosen = settled.settledLabels();
    LabelRows rows{.tags = chosen.tags};
    EventIndex index;
    for (std::size_t position = 0; position < existing.size(); ++position) {
        existing[position].id = 0;
        index.add(existing[position], position);
    }
    for (const Event& event : chosen.events) {
        if (const auto position = index.take(event); !position || existing[*position] != event)
            rows.events.push_back(event);
    }
    auto disputed = openTime(neighbours);
    for (const CheckedSpan& checked : chosen.checked) {
        for (const SampleSpan& span : SampleSpans({checked.span}).without(disputed[checked.classId]))
            rows.checked.push_back({checked.recordingId, checked.classId, span});
    }
    return rows;
}

} // namespace

TeamEdit settle(TeamStore& project, const Disagreement& disagreement, Verdict verdict)
{
    TeamEdit applied;
    project.transaction([&] {
        auto open = project.openDisagreementsIn(disagreement.recordingId, disagreement.span);
        const auto settled = std::ranges::find(open, disagreement);
        if (settled == open.end())
            throw Error(project.path(), QObject::tr("another window or command has changed this disagreement"));
        settled->verdict = verdict;
        TeamEdit change{.removed = {disagreement}, .added = {*settled}};
        if (disagreement.kind == Dispute::Split)
            change.edit = splitChange(project.recordings(), disagreement.recordingId,
                                      (verdict == Verdict::Mine ? disagreement.mine : disagreement.theirs).splits);
        else
            change.edit.added = labelsToRestore(*settled, project.labels(disagreement.recordingId).events, open);
        applied = project.apply(change);
    });
    return applied;
}

} // namespace earmark
