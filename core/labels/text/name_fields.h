#pragma once

#include <QStringList>

namespace earmark {

/// The class or file name that a field holds, with its accents composed so that names which look alike are equal.
QString nameFromField(const QString& field);

/// The name as text that stays in one cell and that a spreadsheet does not run as a formula.
/// Adds a sentence to the losses, once, if it will not read back the same. It is not yet quoted.
QString fieldFromName(const QString& name, QStringList& losses);

QString inQuotes(QString field);

} // namespace earmark
