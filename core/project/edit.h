#pragma once

#include "project/recording_labels.h"

namespace earmark {

struct CheckedSpan {
    Id recordingId = 0;
    Id classId = 0;
    SampleSpan span;
};

struct LabelRows {
    std::vector<SoundClass> classes;
    std::vector<Event> events;
    std::vector<CheckedSpan> checked;

    bool isEmpty() const { return classes.empty() && events.empty() && checked.empty(); }
};

/// Every change to labels takes this form. A changed event is removed, and added again under the same id.
struct Edit {
    LabelRows removed;
    LabelRows added;

    bool isEmpty() const { return removed.isEmpty() && added.isEmpty(); }
    Edit inverse() const { return {added, removed}; }
};

} // namespace earmark
