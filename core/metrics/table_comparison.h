#pragma once

#include "labels/label_table.h"
#include "metrics/tagging_metrics.h"

#include <QStringList>

namespace earmark {

struct TableComparison {
    QStringList classes;               ///< Sorted
    std::vector<FileComparison> files; ///< Those with times; none if either table has only tags
    std::vector<ClipTags> clips;       ///< All files. An event is a tag of its file too.
    QStringList notes;                 ///< A sentence for each kind of row that was left out or had no counterpart
    QStringList timedNames;            ///< For each of `files`, its name in the reference
};

/// Pairs the files of two tables by name. The reference decides which files are scored.
/// Throws an Error if a name is ambiguous, or if the estimate names files and none of them is in the reference.
TableComparison compareTables(const LabelTable& reference, const LabelTable& estimate);

} // namespace earmark
