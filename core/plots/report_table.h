#pragma once

#include "plots/report_section.h"

#include <QJsonObject>

namespace earmark {

/// Not valid beyond the row's end, or for a number that is not finite.
QVariant cellOf(const ReportTable& table, std::size_t row, std::size_t column);

/// For people: rounded, a percentage with its sign, and a dash for no value.
QString cellText(const QVariant& cell, ReportColumn::Kind kind);

// For programs: under the columns' keys, in full precision, and a percentage as a fraction.
QByteArray toCsv(const ReportTable& shown);
QJsonObject toJson(const ReportTable& shown);

} // namespace earmark
