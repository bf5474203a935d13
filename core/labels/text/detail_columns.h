#pragma once

#include "labels/label_table.h"
#include "labels/text/header.h"
#include "labels/text/numbers.h"

namespace earmark {

/// R and pandas may spell out an empty field.
bool isMissing(const QString& field);

/// The columns, from 0, for what an event may have besides its times and class; -1 where there is none.
struct DetailColumns {
    qsizetype low = -1;
    qsizetype high = -1;
    qsizetype channel = -1;
    qsizetype note = -1;
    qsizetype score = -1;
    QStringList headings;

    static DetailColumns of(const Header& header);

    /// The channel stays as it is numbered in the table. One that is no number, such as "left", and a confidence that
    /// is no score, such as "high", go into the note.
    void read(const Row& row, NumberReader& numbers, TimedLabel& label) const;

    /// Adds the field to the note, under its heading.
    void keepInNote(const Row& row, qsizetype column, TimedLabel& label) const;
};

/// Tables count channels from 1, unless they have a channel 0.
void countChannelsFromZero(LabelTable& table);

} // namespace earmark
