#pragma once

#include "project/database.h"
#include "project/edit.h"

namespace earmark {

// The SQL behind Project::labels and Project::apply.

RecordingLabels readLabels(Database& database, Id recordingId);

std::vector<ImportedProposal> readProposals(Database& database, Id recordingId);

/// Writes events, checked time, tags and proposals, and returns what changed. Call inside a transaction.
Edit writeLabels(Database& database, const Edit& edit, const QString& projectPath);

} // namespace earmark
