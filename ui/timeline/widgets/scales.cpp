#include "timeline/widgets/scales.h"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace earmark {
namespace {

QString padded(qint64 number, int digits)
{
    return QString::number(number).rightJustified(digits, '0');
}

} // namespace

double roundStep(double atLeast)
{
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= atLeast)
            return factor * power;
    }
    return 10 * power;
}

double roundTimeStep(double atLeast)
{
    if (atLeast <= 10)
        return roundStep(atLeast);
    for (const double step : {15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (step >= atLeast)
            return step;
    }
    return 3600 * roundStep(std::max(1.0, atLeast / 3600));
}

QString timeText(double seconds, int decimals)
{
    const qint64 unitsPerSecond = std::llround(std::pow(10, decimals));
    const qint64 units = std::llround(seconds * static_cast<double>(unitsPerSecond));
    const qint64 whole = units / unitsPerSecond;
    QString text =
        whole < 3600 ? QString::number(whole / 60) : QString::number(whole / 3600) + ':' + padded(whole / 60 % 60, 2);
    text += ':' + padded(whole % 60, 2);
    return decimals > 0 ? text + QLocale().decimalPoint() + padded(units % unitsPerSecond, decimals) : text;
}

QString spanText(SampleSpan span, int sampleRate)
{
    const auto seconds = [&](std::int64_t samples) { return static_cast<double>(samples) / sampleRate; };
    if (span.isEmpty())
        return timeText(seconds(span.start));
    return QObject::tr("%1 to %2 (%3 s)")
        .arg(timeText(seconds(span.start)), timeText(seconds(span.end)),
             QLocale().toString(seconds(span.length()), 'f', 3));
}

QString frequencyText(double hertz)
{
    return hertz < 1000 ? QObject::tr("%L1 Hz").arg(hertz) : QObject::tr("%L1 kHz").arg(hertz / 1000);
}

QString decibelText(double decibels)
{
    return QObject::tr("%L1 dB").arg(qRound(decibels));
}

} // namespace earmark
