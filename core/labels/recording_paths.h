#pragma once

#include <QStringList>

namespace earmark {

/// A relative path for each recording's label file. None leads out of its folder, none equals another in any letter
/// case, and without its extension each leads NameMatcher back to its recording where the names allow it.
QStringList labelPathsFor(const QStringList& recordingNames, const QString& extension);

/// The name, without an extension, of the recording that a label file is named after: "x" for "x.txt" and for Raven's
/// "x.Table.1.selections.txt".
QString recordingNameFor(const QString& labelPath);

} // namespace earmark
