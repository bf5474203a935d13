#pragma once

#include "labels/label_table.h"

namespace earmark {

// What a person needs to know to choose among labelFormatNames().

/// Who reads the format, and what it holds.
QString describeLabelFormat(const QString& format);

/// Without the dot.
QString labelFormatExtension(const QString& format);

bool holdsTags(const QString& format);

/// What writeLabelFile would report, without writing anything.
QStringList labelFormatLosses(const LabelTable& table, const QString& format);

} // namespace earmark
