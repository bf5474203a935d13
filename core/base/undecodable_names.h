#pragma once

#include <QStringList>

namespace earmark {

/// The entries of a folder whose names are not UTF-8, which Qt can neither list nor open: all such folders, and the
/// files that fit a pattern. Opening one of these paths gives an Error that says so.
QStringList undecodablePathsIn(const QString& folder, const QStringList& filePatterns);

} // namespace earmark
