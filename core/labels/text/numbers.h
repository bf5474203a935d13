#pragma once

#include "base/span.h"

#include <QStringList>

#include <optional>

namespace earmark {

struct Row;

/// Takes a decimal point or a decimal comma, whatever the locale.
std::optional<double> parseNumber(const QString& text);
bool isNumber(const QString& text);

/// With a decimal point and up to seven decimals, which is a fiftieth of a sample at 384 kHz.
QString formatNumber(double value);
QString formatWhole(double value);

/// The times in whole steps, such as samples. Adds the sentence to the losses if that moves one.
SecondSpan inSteps(SecondSpan time, double stepsPerSecond, const QString& sentence, QStringList& losses);

/// Throws an Error that starts with the place if these cannot be the times of an event.
SecondSpan requireTimes(double start, double end, const QString& place);

// Each is not set if the value cannot be one.
std::optional<double> asScore(double value);
std::optional<double> asDuration(double value);
std::optional<int> asChannel(double value);

/// Reads the numbers of one file. Throws an Error that names the line, the value and the cause.
class NumberReader {
public:
    double finite(const Row& row, qsizetype column);
    SecondSpan times(const Row& row, qsizetype onsetColumn, qsizetype offsetColumn);
    SecondSpan startAndLength(const Row& row, qsizetype onsetColumn, qsizetype lengthColumn);

private:
    struct MarkUse {
        bool isSeen = false;
        qint64 doubtfulLine = 0;
        QString doubtfulValue; ///< The first that could also be in thousands, such as 1,234
    };

    double time(const Row& row, qsizetype column);
    void checkDecimalMark(const Row& row, const QString& value);

    MarkUse m_point;
    MarkUse m_comma;
};

} // namespace earmark
