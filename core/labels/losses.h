#pragma once

#include "labels/label_table.h"

namespace earmark {

/// What a format can hold besides the times and classes of events, as bits.
enum Holds : unsigned {
    HoldsBands = 1U << 0,
    HoldsNotes = 1U << 1,
    HoldsChannels = 1U << 2,
    HoldsScores = 1U << 3,
    HoldsTags = 1U << 4,
};

/// A sentence for each kind of thing that the table has and the format does not hold.
QStringList lossesOf(const LabelTable& table, const QString& format, unsigned holds);

/// Adds the sentence unless it is there already.
void addLoss(QStringList& losses, const QString& sentence);

// For formats that need what a table may not know. Each adds a sentence if it has to assume.

/// The end of the last event, if the duration is unknown.
double assumedDuration(const FileLabels& file, QStringList& losses);
int assumedSampleRate(const FileLabels& file, QStringList& losses);

double lastEventEnd(const FileLabels& file);

} // namespace earmark
