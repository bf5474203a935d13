#pragma once

#include "base/error.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace earmark {

/// One line of a table. A field never spans lines, so that a stray quote cannot swallow the rows after it.
struct Row {
    qint64 line = 0; ///< Counts from 1
    QStringView text;
    char delimiter = '\t';
    QStringList fields;        ///< Trimmed, and without the empty ones at the end
    qsizetype width = 0;       ///< The number of fields, with the empty ones at the end
    bool hasOpenQuote = false; ///< A field starts with a quote but does not end with one; all quotes were kept as text

    /// Empty beyond the end.
    QString field(qsizetype column) const { return fields.value(column); }
};

/// An Error that reads: line 3: "value" cause
Error faultAt(qint64 line, QStringView value, const QString& cause);

/// Visits the rows that are not blank, for as long as the visitor returns true.
void visitRows(QStringView text, char delimiter, const std::function<bool(const Row&)>& visit);

using RowTest = std::function<bool(const Row&)>;

/// The first row that is wanted and has only skippable rows above it, trying tabs, semicolons and commas in turn.
std::optional<Row> findRow(QStringView text, const RowTest& isWanted, const RowTest& isSkippable);

/// Whether a row near the top of a table without a header could be a faulty event, rather than a sign of another
/// format.
bool couldBeFaultyEvent(const Row& row);

} // namespace earmark
