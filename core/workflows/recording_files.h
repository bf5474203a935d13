#pragma once

#include "base/reporter.h"
#include "project/project.h"

namespace earmark {

struct AddOptions {
    std::optional<Split> split;
    QString group;
};

struct AddSummary {
    int added = 0;
    int alreadyThere = 0;
    int relinked = 0;
    Id firstRecording = 0; ///< Of those named; 0 if none could be read
};

QString describe(const AddSummary& summary);

/// Creates the project if there is anything to add. A file that cannot be read is reported and passed over.
/// A file whose audio the project has lost track of takes that recording's place, with its labels.
AddSummary addRecordings(const QString& projectPath, const QStringList& filesAndFolders, const AddOptions& options,
                         Reporter& reporter);

/// Throws an Error if the file is gone, or no longer holds the audio that the labels belong to.
void requireUnchangedAudio(const Recording& recording);

} // namespace earmark
