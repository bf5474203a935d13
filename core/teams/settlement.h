#pragma once

#include "teams/team_store.h"

namespace earmark {

/// Puts back the labels of the chosen side or sides, or sets the split. Returns the edit that it applied.
TeamEdit settle(TeamStore& project, const Disagreement& disagreement, Verdict verdict);

} // namespace earmark
