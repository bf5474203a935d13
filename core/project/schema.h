#pragma once

#include "project/database.h"

namespace earmark {

constexpr int projectFormatVersion = 1;

/// Does nothing unless the database is empty.
void createSchema(Database& database);

/// Throws an Error unless the database is a project that this version can use.
void requireKnownSchema(Database& database, const QString& path);

} // namespace earmark
