#pragma once

#include "labels/label_table.h"

#include <QStringList>

namespace earmark {

/// The values of --format. The first is the default.
QStringList labelFormatNames();

/// Throws an Error that lists the formats if there is none of that name.
void requireLabelFormat(const QString& format);

/// Recognises the format by content. Throws an Error that names the file, the line and the cause.
LabelTable readLabelFile(const QString& path);

/// A table with the columns filename and duration, in seconds. Throws as readLabelFile does.
LabelTable readDurationFile(const QString& path);

/// Writes atomically. A format that holds one recording per file writes to the path itself if the table has one file
/// and the path is not a folder, and otherwise makes the path a folder with a file per recording.
/// Returns a sentence for each kind of thing that the format could not hold.
QStringList writeLabelFile(const LabelTable& table, const QString& format, const QString& path);

/// What writeLabelFile would put into one file, for a table that fits one. Adds its sentences to the losses.
QString labelFileText(const LabelTable& table, const QString& format, QStringList& losses);

bool holdsOneRecording(const QString& format);
bool holdsOnlyTags(const QString& format);

/// Whether even a single recording needs a name: in the file's content, or to name the file in a folder.
bool needsRecordingName(const QString& format, const QString& path);

} // namespace earmark
