#include "labels/text/numbers.h"

#include "base/limits.h"
#include "labels/losses.h"
#include "labels/text/rows.h"

#include <QObject>

#include <cmath>

namespace earmark {
namespace {

/// About 115 days. Anything later is in another unit, or a date.
constexpr double latestSecond = 1e7;

/// Empty if it has none.
QString faultOfTime(double seconds)
{
    if (std::isnan(seconds))
        return QObject::tr("is not a number");
    if (seconds < 0)
        return QObject::tr("is a negative time");
    if (seconds > latestSecond)
        return QObject::tr("is past the limit of %1 seconds; is it in another unit?").arg(formatWhole(latestSecond));
    return {};
}

} // namespace

std::optional<double> parseNumber(const QString& text)
{
    bool isValid = false;
    // QString::toDouble takes several times as long.
    const double value = text.toLatin1().replace(',', '.').toDouble(&isValid);
    return isValid ? std::optional(value) : std::nullopt;
}

bool isNumber(const QString& text)
{
    return parseNumber(text).has_value();
}

QString formatNumber(double value)
{
    QString text = QString::number(value, 'f', 7);
    while (text.endsWith(u'0') && !text.endsWith(u".0"))
        text.chop(1);
    return text;
}

QString formatWhole(double value)
{
    return QString::number(value, 'f', 0);
}

SecondSpan inSteps(SecondSpan time, double stepsPerSecond, const QString& sentence, QStringList& losses)
{
    // Times that came from a table of seven decimals are off by less.
    constexpr double negligibleSeconds = 2e-7;
    for (double* edge : {&time.start, &time.end}) {
        const double steps = std::round(*edge * stepsPerSecond);
        if (std::abs(steps / stepsPerSecond - *edge) > negligibleSeconds)
            addLoss(losses, sentence);
        *edge = steps;
    }
    return time;
}

SecondSpan requireTimes(double start, double end, const QString& place)
{
    for (const double seconds : {start, end}) {
        if (const QString cause = faultOfTime(seconds); !cause.isEmpty())
            throw Error(place, QObject::tr("%1 s %2").arg(QString::number(seconds), cause));
    }
    if (end < start)
        throw Error(place, QObject::tr("the event ends at %1 s, before its start at %2 s")
                               .arg(formatNumber(end), formatNumber(start)));
    return {std::abs(start), std::abs(end)};
}

std::optional<double> asScore(double value)
{
    return value >= 0 && value <= 1 ? std::optional(value) : std::nullopt;
}

std::optional<double> asDuration(double value)
{
    return value > 0 && value <= latestSecond ? std::optional(value) : std::nullopt;
}

std::optional<int> asChannel(double value)
{
    if (value >= 0 && value <= mostChannels && value == std::floor(value))
        return static_cast<int>(value);
    return std::nullopt;
}

double NumberReader::finite(const Row& row, qsizetype column)
{
    const QString text = row.field(column);
    if (text.isEmpty())
        throw faultAt(row.line, row.text, QObject::tr("lacks a number in column %1").arg(column + 1));
    const std::optional<double> value = parseNumber(text);
    if (!value || !std::isfinite(*value))
        throw faultAt(row.line, text, QObject::tr("in column %1 is not a number such as 12.5").arg(column + 1));
    checkDecimalMark(row, text);
    return *value;
}

SecondSpan NumberReader::times(const Row& row, qsizetype onsetColumn, qsizetype offsetColumn)
{
    const SecondSpan span{time(row, onsetColumn), time(row, offsetColumn)};
    if (span.end < span.start) {
        throw faultAt(row.line, row.field(offsetColumn),
                      QObject::tr("ends the event before its start at %1").arg(row.field(onsetColumn)));
    }
    return span;
}

SecondSpan NumberReader::startAndLength(const Row& row, qsizetype onsetColumn, qsizetype lengthColumn)
{
    const double start = time(row, onsetColumn);
    return requireTimes(start, start + time(row, lengthColumn), QObject::tr("line %1").arg(row.line));
}

double NumberReader::time(const Row& row, qsizetype column)
{
    const double seconds = finite(row, column);
    if (const QString cause = faultOfTime(seconds); !cause.isEmpty())
        throw faultAt(row.line, row.field(column), cause);
    return std::abs(seconds); // No negative zero
}

void NumberReader::checkDecimalMark(const Row& row, const QString& value)
{
    const qsizetype mark = std::max(value.indexOf(u'.'), value.indexOf(u','));
    if (mark < 0)
        return;
    MarkUse& use = value[mark] == u'.' ? m_point : m_comma;
    use.isSeen = true;
    if (use.doubtfulLine == 0 && mark >= 1 && mark <= 3 && value.size() == mark + 4 && value[0] != u'0') {
        use.doubtfulLine = row.line;
        use.doubtfulValue = value;
    }
    const MarkUse& doubtful = m_comma.doubtfulLine > 0 ? m_comma : m_point;
    if (m_point.isSeen && m_comma.isSeen && doubtful.doubtfulLine > 0) {
        throw faultAt(doubtful.doubtfulLine, doubtful.doubtfulValue,
                      QObject::tr("could be in thousands, because the file has both points and commas in its "
                                  "numbers; use one decimal mark and no thousands separator"));
    }
}

} // namespace earmark
