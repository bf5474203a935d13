#pragma once

#include <QDateTime>

namespace earmark {

/// What the recorder's clock showed at the first sample, from the file's name or else its header; not valid if neither
/// tells. The clock's zone is unknown, so the result is held as UTC, in which no hour is skipped or repeated.
QDateTime startTimeOf(const QString& path);

} // namespace earmark
