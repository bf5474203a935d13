#pragma once

#include "base/span.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace earmark {

using FrequencyBand = Span<double>;

/// An event as label files hold it: in seconds, and with its class by name.
struct TimedLabel {
    SecondSpan time;   ///< Equal ends make a point
    QString className; ///< Empty if the file gives none
    std::optional<FrequencyBand> band;
    std::optional<int> channel; ///< From 0
    QString note;
    std::optional<double> score; ///< A detector's confidence, from 0 to 1

    bool operator==(const TimedLabel&) const = default;
};

struct FileLabels {
    QString fileName; ///< Empty where the format does not name the audio
    std::vector<TimedLabel> labels;
    QStringList tags;               ///< Classes that are present somewhere in the file
    std::optional<double> duration; ///< Of the audio, where it is known
    std::optional<int> sampleRate;

    bool operator==(const FileLabels&) const = default;
};

/// Rows of a label file that are neither an event nor a tag.
struct PassedOver {
    QString reason; ///< Follows the number, as in "11 repeats of a selection in another view"
    std::int64_t rows = 0;
};

struct LabelTable {
    std::vector<FileLabels> files; ///< Each name once, in order of first appearance; a file may have no labels
    bool isComplete = false;       ///< By the format's convention, what is not labelled in these files is absent
    bool isPrediction = false;     ///< A detector wrote it, not a person
    QString format;                ///< Set by reading
    std::vector<PassedOver> passedOver;
};

} // namespace earmark
