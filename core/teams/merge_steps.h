#pragma once

#include "teams/recording_work.h"

namespace earmark {

// The steps of merging one recording, in their order.

/// Takes over the other copy's open disagreements, and its verdicts on those that are open here.
void mergeDisagreements(WorkMerge& merge);

/// Takes their tags. Where a tag is contradicted, both sides' labels of that class go into a disagreement.
void mergeTags(WorkMerge& merge);

/// Takes or disputes their events, disputes mine, and takes their checked time.
void mergeEvents(WorkMerge& merge);

} // namespace earmark
