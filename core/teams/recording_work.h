#pragma once

#include "teams/merge_counts.h"
#include "teams/team_store.h"

namespace earmark {

/// What one copy holds about one recording.
struct RecordingWork {
    RecordingLabels labels;
    std::vector<Disagreement> disagreements;
};

/// Two copies' work on a recording, on the way to being one. The steps move what they can from theirs to mine.
struct WorkMerge {
    Recording recording;
    const RecordingLabels& original; ///< Mine, before any step
    RecordingWork mine;              ///< New rows have no ids, and the events are in no order
    RecordingWork theirs;            ///< With the ids that the recording and the classes have here
    MergeCounts& counts;
    std::vector<Disagreement> suspended;     ///< Settled here, but with no say in this merge
    std::vector<Disagreement> theirVerdicts; ///< Their settled disagreements

    /// Stores it as new, and unchecks nothing yet.
    void open(Disagreement disagreement);

    /// Adds checked time to mine, except where a disagreement is open.
    void check(const TimeByClass& time);
    void uncheck(const TimeByClass& time);

    /// Makes the time of the newly opened disagreements unknown.
    void uncheckDisputed();

    /// Takes a mark for each of my events.
    void removeEvents(const std::vector<bool>& isRemoved);

    /// A tag of "absent" that an event had overruled must not count again while the event is set aside.
    void dropOverruledTag(Id classId);
};

/// All of a class's labels in a recording, by class.
std::map<Id, Opinion> opinionsByClass(const RecordingLabels& labels);
void removeClasses(RecordingLabels& labels, const std::set<Id>& classIds);

TeamEdit changesBetween(Id recordingId, const RecordingWork& before, const RecordingWork& after);

} // namespace earmark
