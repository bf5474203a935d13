#pragma once

#include "project/database.h"
#include "project/edit.h"

namespace earmark {

// The SQL behind Project::labels and Project::apply.

std::vector<Event> readEvents(Database& database, Id recordingId);

/// Adds the checked time and the tags to those events.
RecordingLabels readLabels(Database& database, Id recordingId, std::vector<Event> events);

std::vector<ImportedProposal> readProposals(Database& database, Id recordingId);

/// Writes events, checked time, tags and proposals, and returns what changed. Call inside a transaction.
Edit writeLabels(Database& database, const Edit& edit, const QString& projectPath);

} // namespace earmark
