#pragma once

#include "labels/text/rows.h"

namespace earmark {

/// The ways to spell one heading, the best first, with spaces between them. Each is in lower case and has no
/// punctuation and no unit of seconds or hertz: "begintime" stands for "Begin Time (s)".
using Spellings = QStringView;

/// The row that names a table's columns.
class Header {
public:
    explicit Header(Row row);

    /// The first row that passes the test and has at most a title above it.
    static std::optional<Header> find(QStringView text, bool (*isHeader)(const Header&));

    const Row& row() const { return m_row; }
    bool has(Spellings spellings) const { return !columns(spellings).isEmpty(); }
    qsizetype namedColumns() const { return m_essences.size() - m_essences.count(QString()); }

    /// All that fit, the best first.
    QList<qsizetype> columns(Spellings spellings) const;

    /// The best, or -1. Throws an Error if two columns have its heading.
    qsizetype column(Spellings spellings) const;

    /// The same, but passes over columns that are empty throughout the text, if another is not.
    qsizetype filledColumn(Spellings spellings, QStringView text) const;

    /// Whether the row is a title, or this header again: tables that were joined end to end repeat it.
    bool isTitleOrHeader(const Row& row) const { return row.line < m_row.line || row.fields == m_row.fields; }

private:
    qsizetype unambiguous(qsizetype column) const;

    Row m_row;
    QStringList m_essences;
};

} // namespace earmark
