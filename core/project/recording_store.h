#pragma once

#include "project/database.h"
#include "project/edit.h"

#include <QDir>
#include <QHash>

namespace earmark {

// The SQL for recordings and splits, behind Project. Paths are stored relative to the project's folder.

QString pathToStore(const QDir& folder, const QString& path);
QString pathFromStore(const QDir& folder, const QString& storedPath);

/// By fingerprint, including those of recordings that were removed.
QHash<QByteArray, std::vector<SplitSpan>> readSplits(Database& database);
std::vector<Recording> readRecordings(Database& database, const QDir& folder);

Id writeRecording(Database& database, const QDir& folder, const Recording& recording);
void writeSplits(Database& database, const QByteArray& fingerprint, const std::vector<SplitSpan>& splits);

/// Project::apply: the recordings, and between their adding and their removal, the classes and labels.
Edit writeEdit(Database& database, const QDir& folder, const Edit& edit, const QString& projectPath);

} // namespace earmark
