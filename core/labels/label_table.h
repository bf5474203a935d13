#pragma once

#include "base/span.h"

#include <QString>

#include <optional>
#include <vector>

namespace earmark {

using FrequencyBand = Span<double>;

/// An event as label files hold it: in seconds, and with its class by name.
struct TimedLabel {
    SecondSpan time;   ///< Equal ends make a point
    QString className; ///< Empty if the file gives none
    std::optional<FrequencyBand> band;

    bool operator==(const TimedLabel&) const = default;
};

struct FileLabels {
    QString fileName; ///< Empty where the format does not name the audio
    std::vector<TimedLabel> labels;

    bool operator==(const FileLabels&) const = default;
};

struct LabelTable {
    std::vector<FileLabels> files; ///< Each name once, in order of first appearance; a file may have no labels
    bool isComplete = false;       ///< By the format's convention, what is not labelled in these files is absent
};

} // namespace earmark
