#pragma once

#include <QString>

namespace earmark {

/// Such as "2:05 left". Empty while it is too early to tell.
QString timeLeft(qint64 elapsedMilliseconds, double fractionDone);

/// As 0:05, or 1:02:05.
QString clockText(double seconds);

} // namespace earmark
