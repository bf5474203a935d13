#include "labels/text/numbers.h"

#include "labels/text/rows.h"

#include <QObject>

#include <cmath>

namespace earmark {
namespace {

/// About 115 days. Anything later is in another unit, or a date.
constexpr double latestSecond = 1e7;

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

double NumberReader::time(const Row& row, qsizetype column)
{
    const double seconds = finite(row, column);
    if (seconds < 0)
        throw faultAt(row.line, row.field(column), QObject::tr("is a negative time"));
    if (seconds > latestSecond) {
        throw faultAt(
            row.line, row.field(column),
            QObject::tr("is past the limit of %1 seconds; is it in another unit?").arg(latestSecond, 0, 'f', 0));
    }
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
