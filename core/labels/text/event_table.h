#pragma once

#include "labels/label_table.h"
#include "labels/text/rows.h"

#include <span>

namespace earmark {

/// The columns, from 0, of a table that has a row for each event and names its recordings.
struct EventColumns {
    qsizetype file = 0;
    qsizetype onset = 0;
    qsizetype offset = 0;
    qsizetype className = 0;
    qsizetype count = 0; ///< With those that are not read; a longer row is a fault
};

/// Reads every row that is not ignored: an event, or a name alone for a file without events.
std::vector<FileLabels> readEventRows(QStringView text, char delimiter, const EventColumns& columns,
                                      const RowTest& isIgnored);

/// Rows of file, onset, offset and class, with tabs. A single file without a name may leave out the first column.
QString writeEventRows(std::span<const FileLabels> files, bool hasFileColumn, QStringList& losses);

} // namespace earmark
