#pragma once

#include "timeline/state/timeline_state.h"

namespace earmark {

// Where a person was in a project. It is kept in their settings, because others share the project.

void saveLastPlace(const TimelineState& timeline);
void restoreLastPlace(TimelineState& timeline);

} // namespace earmark
