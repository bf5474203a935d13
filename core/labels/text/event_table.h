#pragma once

#include "labels/table_builder.h"
#include "labels/text/detail_columns.h"

namespace earmark {

constexpr Spellings fileSpellings = u"filename file filepath path audiofile audiopath audio recording soundfile "
                                    u"soundfiles wav wavfile notatedpath fname";

/// The columns, from 0, of a table that has a row for each event; -1 where there is none.
struct EventColumns {
    qsizetype file = -1;
    qsizetype onset = -1;
    qsizetype offset = -1;
    qsizetype className = -1;
    qsizetype count = 0; ///< With those that are not read; a longer row is a fault
    bool offsetIsLength = false;
    qsizetype tag = -1;
    DetailColumns details;
};

/// Reads every row below the header, if there is one: an event, a tag, or a name alone for a file without events.
LabelTable readEventRows(QStringView text, char delimiter, const EventColumns& columns, const Header* header = nullptr);

/// Visits the rows below the header, and counts titles and repeated headers as passed over.
void visitBody(QStringView text, const Header& header, TableBuilder& builder,
               const std::function<void(const Row&)>& visit);

/// Throws an Error if the row has more fields than that, or an open quote.
void requireShape(const Row& row, qsizetype fields);

/// A footnote, a total or a row with other separators must not pass for a file.
bool isSurelyAFile(const Row& row, qsizetype column);
Error notAFile(const Row& row);

/// For passing over the row of a file without events.
QString emptyFileRowsReason();

/// Whether the table names its recordings. Throws an Error if it has several and one lacks a name.
bool namesItsFiles(const LabelTable& table);

/// The file's name, quoted where needed. In a row without a class, only an extension or quotes tell it from a footnote.
QString fileCell(const QString& name, bool rowHasClass, char delimiter, QStringList& losses);

/// Rows of file, onset, offset and class, with tabs. A single file without a name may leave out the first column.
QString writeEventRows(const LabelTable& table, bool hasFileColumn, QStringList& losses);

} // namespace earmark
