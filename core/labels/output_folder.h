#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace earmark {

/// With the folders above it. Throws an Error.
void makeFolder(const QString& path);

/// Writes each content to its relative path in the folder. All are on the disk before the first takes its place, so
/// that a full disk or a blocked path replaces nothing. Throws an Error that names the path and the cause.
/// Nobody named these files, and one may hold a person's labels. So each that would change is first copied to a name
/// that ends in ~. Returns those copies.
QStringList writeIntoFolder(const QString& folder, const QStringList& paths, const QByteArrayList& contents);

} // namespace earmark
