#include "base/time_left.h"

#include <QObject>

#include <cmath>

namespace earmark {

QString timeLeft(qint64 elapsedMilliseconds, double fractionDone)
{
    if (elapsedMilliseconds < 1000 || fractionDone < 1e-4 || fractionDone >= 1)
        return {};
    return QObject::tr("%1 left").arg(
        clockText(static_cast<double>(elapsedMilliseconds) / 1000 * (1 / fractionDone - 1)));
}

QString clockText(double seconds)
{
    const auto whole = std::llround(seconds);
    return whole < 3600 ? QString::asprintf("%lld:%02lld", whole / 60, whole % 60)
                        : QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace earmark
