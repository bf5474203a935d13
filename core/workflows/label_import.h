#pragma once

#include "workflows/import_plan.h"

namespace earmark {

struct ImportOptions {
    QString recording;                   ///< Takes all labels, whatever they name
    std::optional<bool> isComplete;      ///< Whether recordings become checked. Not set: as the format has it.
    bool skipMissing = false;            ///< Passes over audio that is not in the project, instead of refusing the file
    bool asLabels = false;               ///< Takes a detector's output for labels, not proposals
    std::map<QString, QString> classMap; ///< From the name in the files; to an empty one to skip the class
    bool isDryRun = false;
    std::optional<SecondSpan> completeTime; ///< Limits what becomes checked in each recording
    bool asProposals = false;               ///< Takes all for a detector's output, even without scores
};

/// Imports files and folders without asking. Each label file is imported whole or, with a report, not at all.
ImportSummary importLabels(Project& project, const QStringList& paths, const ImportOptions& options,
                           Reporter& reporter);

} // namespace earmark
