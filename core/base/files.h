#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

namespace earmark {

// All of these throw an Error that names the file and the cause.

void openForReading(QFile& file);
QByteArray readWholeFile(const QString& path, qint64 maximumBytes);

/// Fails early, and without touching the file, where a long job could not save its result.
void requireWritable(const QString& path);

/// Readers see the old content or all of the new, whatever happens to this process.
void writeAtomically(const QString& path, const QByteArray& content);

} // namespace earmark
