#pragma once

#include "exchange/column_model.h"
#include "workflows/import_plan.h"

namespace earmark {

// The tables of the import dialog. They show the choices as these are at the time, so both arguments must outlive them.

/// A row for each source.
ColumnModel* makeFileTable(const ImportInput& input, const ImportChoices& choices, QObject* parent);

/// A row for each named audio.
ColumnModel* makeRecordingTable(const ImportInput& input, const ImportChoices& choices, QObject* parent);

/// A row for each class name, in the order of classNamesIn.
ColumnModel* makeClassTable(const ImportInput& input, const ImportChoices& choices, QObject* parent);
QStringList classNamesIn(const ImportInput& input);

/// A row for each event and tag.
ColumnModel* makeRowTable(const ImportInput& input, const ImportChoices& choices, QObject* parent);

} // namespace earmark
