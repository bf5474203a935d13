#pragma once

#include <QStringList>

namespace earmark {

/// On one line, without spaces around it, and with its accents composed so that names which look alike are equal.
QString tidyName(const QString& text);

/// The name on one line, for any format. Adds a sentence to the losses if it will not read back the same.
QString writableName(const QString& name, QStringList& losses);

// Cells of tables, which people also open in spreadsheets. What is written here is not yet quoted.

QString nameFromField(const QString& field);
QString fileFromField(const QString& field);

/// A class or a note as text that stays in one cell and that a spreadsheet does not run as a formula.
QString fieldFromName(const QString& name, QStringList& losses);

/// The same for a file name, which still leads other programs to the file.
QString fieldFromFile(const QString& name, QStringList& losses);

QString inQuotes(QString field);
QString quotedIfNeeded(const QString& field, char delimiter);

/// A line of fields, quoted where needed.
QString joinRow(const QStringList& fields, char delimiter);

} // namespace earmark
