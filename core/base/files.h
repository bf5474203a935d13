#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

#include <functional>

namespace earmark {

// All of these throw an Error that names the file and the cause.

void openForReading(QFile& file);
QByteArray readWholeFile(const QString& path, qint64 maximumBytes);

/// Fails early, and without touching the file, where a long job could not save its result.
void requireWritable(const QString& path);

/// Readers see the old content or all of the new, whatever happens to this process.
void writeAtomically(const QString& path, const QByteArray& content);

/// The first of STEM, STEM-2, STEM-3 and so on, each with the ending, that does not exist or may be used again.
QString firstFreePath(const QString& stem, const QString& ending,
                      const std::function<bool(const QString&)>& isReusable = {});

} // namespace earmark
