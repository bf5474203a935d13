#pragma once

#include "base/reporter.h"
#include "project/project.h"

namespace earmark {

struct ImportOptions {
    QString recording;        ///< For files that name no audio; otherwise the label file's own name is tried
    bool isComplete = false;  ///< Marks the recordings as checked, whatever the format
    bool skipMissing = false; ///< Passes over audio that is not in the project, instead of refusing the file
};

struct ImportSummary {
    int files = 0;
    int duplicates = 0; ///< Events that were already there
    int checkedRecordings = 0;
    Edit applied;
};

QString describe(const ImportSummary& summary);

/// Each label file is imported whole or, with a report, not at all.
ImportSummary importLabels(Project& project, const QStringList& paths, const ImportOptions& options,
                           Reporter& reporter);

} // namespace earmark
