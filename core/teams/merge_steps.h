#pragma once

#include "teams/recording_work.h"

namespace earmark {

// The steps of merging one recording, in their order.

/// Takes over the other copy's open disagreements, after mergeVerdicts().
void mergeDisagreements(WorkMerge& merge);

/// Takes over their verdicts, and reopens what the copies have settled differently. Leaves in theirs only the open
/// disagreements that are new here.
void mergeVerdicts(WorkMerge& merge);

/// Takes their tags. Where a tag is contradicted, both sides' labels of that class go into a disagreement.
void mergeTags(WorkMerge& merge);

/// Takes or disputes their events, disputes mine, and takes their checked time.
void mergeEvents(WorkMerge& merge);

/// The disagreements from that position on come after their verdicts, so the next merge does not bring those up.
void rememberVerdicts(WorkMerge& merge, std::size_t firstNew);

} // namespace earmark
