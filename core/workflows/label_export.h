#pragma once

#include "base/reporter.h"
#include "project/project.h"

namespace earmark {

/// Each narrows what is exported, unless it is empty.
struct ExportScope {
    std::set<Id> classes;
    std::set<Id> recordings;
    std::optional<Split> split; ///< Of a recording in blocks, the events in that split's blocks, cut at their edges
};

struct ExportPlan {
    LabelTable table;
    std::int64_t events = 0;
    std::int64_t tags = 0;
    int emptyRecordings = 0;
    QStringList notes; ///< What is left out, apart from what writing the table reports
};

/// Throws an Error for a name that the project does not have.
ExportScope exportScope(const Project& project, const QStringList& classNames, const QStringList& recordingNames);

/// Takes the recordings that have events or tags, or are fully checked for the classes, and writes nothing.
/// Predictions are not labels, and are never part of it.
ExportPlan planExport(const Project& project, const QString& format, const ExportScope& scope, Reporter& reporter);

/// Reports what the format could not hold. Throws an Error if there is nothing to export.
ExportPlan exportLabels(const Project& project, const QString& format, const QString& path, Reporter& reporter,
                        const ExportScope& scope = {});

/// One line of counts.
QString describe(const ExportPlan& plan);

} // namespace earmark
