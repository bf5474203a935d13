#pragma once

#include "project/database.h"
#include "project/edit.h"

namespace earmark {

// The SQL for classes, behind Project. Write inside a transaction.

std::vector<SoundClass> readClasses(Database& database);

/// Adds and changes classes, and gives the new ones their ids.
void writeAddedClasses(Database& database, Edit& edit, const QString& projectPath);

/// Comes last in an edit, when nothing refers to them any more.
void deleteRemovedClasses(Database& database, const Edit& edit, const QString& projectPath);

} // namespace earmark
