#pragma once

#include "labels/label_table.h"

namespace earmark::test {

inline QString describe(const TimedLabel& label)
{
    const auto number = [](double value) { return QString::number(value, 'g', 15); };
    QString text = number(label.time.start) + '-' + number(label.time.end) + " <" + label.className + '>';
    if (label.band)
        text += ' ' + number(label.band->start) + '-' + number(label.band->end) + " Hz";
    if (label.channel)
        text += " channel " + number(*label.channel);
    if (label.score)
        text += " score " + number(*label.score);
    return label.note.isEmpty() ? text : text + " {" + label.note + '}';
}

/// One line that shows the whole table, so that a failed comparison can be read.
inline QString describe(const LabelTable& table)
{
    QString text = table.isComplete ? "complete" : table.isPrediction ? "predicted" : "partial";
    for (const FileLabels& file : table.files) {
        text += " [" + file.fileName + "]";
        if (file.duration)
            text += QString(" %1 s").arg(*file.duration);
        if (file.sampleRate)
            text += QString(" at %1 Hz").arg(*file.sampleRate);
        for (const QString& tag : file.tags)
            text += " #" + tag;
        for (const TimedLabel& label : file.labels)
            text += ' ' + describe(label);
    }
    return text;
}

} // namespace earmark::test
