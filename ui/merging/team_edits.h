#pragma once

#include "document/document.h"
#include "teams/team_store.h"

namespace earmark {

/// Makes one step of undo of an edit that a TeamStore has applied, and shows it.
void recordTeamEdit(Document& document, TeamEdit applied, const QString& description);

} // namespace earmark
