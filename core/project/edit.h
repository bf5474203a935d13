#pragma once

#include "project/recording_labels.h"

#include <set>

namespace earmark {

struct CheckedSpan {
    Id recordingId = 0;
    Id classId = 0;
    SampleSpan span;
};

struct Tag {
    Id recordingId = 0;
    Id classId = 0;
    bool isPresent = true;
};

/// Another program's detection. It waits for review like a model's proposal, and is never a label.
struct ImportedProposal {
    Id recordingId = 0;
    Id classId = 0;
    SampleSpan span;
    double confidence = 0;
};

struct LabelRows {
    std::vector<SoundClass> classes;
    std::vector<Event> events;
    std::vector<CheckedSpan> checked;
    std::vector<Tag> tags;
    std::vector<ImportedProposal> proposals;
    std::vector<Recording> recordings;

    bool isEmpty() const;
    void append(const LabelRows& more);
};

/// Every change to a project takes this form. A changed row is removed, and added again under the same id.
struct Edit {
    LabelRows removed;
    LabelRows added;

    bool isEmpty() const { return removed.isEmpty() && added.isEmpty(); }
    Edit inverse() const { return {added, removed}; }

    /// Joins an edit that touches other rows.
    void append(const Edit& more);

    /// The recordings whose labels or proposals change.
    std::set<Id> labelledRecordings() const;
};

} // namespace earmark
