#pragma once

#include "project/database.h"
#include "project/edit.h"

namespace earmark {

// The SQL behind Project::labels and Project::apply.

RecordingLabels readLabels(Database& database, Id recordingId);

/// Call inside a transaction.
Edit writeEdit(Database& database, const Edit& edit, const QString& projectPath);

} // namespace earmark
