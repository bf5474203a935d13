#pragma once

#include "base/reporter.h"
#include "workflows/audio_links.h"

namespace earmark {

struct AddOptions {
    std::optional<Split> split;
    std::optional<QString> group;
    bool keepLabels = false;   ///< Accepts a file that was filtered or amplified in place
    bool tagsByFolder = false; ///< Each folder that is named has a folder for each class

    /// Takes a single long file's length from its header, and leaves decoding it to reconnectAudio().
    bool mayBeProvisional = false;
};

struct AddSummary {
    int added = 0;
    int alreadyThere = 0;
    int relinked = 0;
    int tagged = 0;
    Id firstRecording = 0; ///< Of those named; 0 if none could be read
    Edit applied;
};

QString describe(const AddSummary& summary);

/// Creates the project if there is anything to add. A file that cannot be read is reported and passed over.
/// A file whose audio the project has lost track of takes that recording's place, with its labels.
AddSummary addRecordings(const QString& projectPath, const QStringList& filesAndFolders, const AddOptions& options,
                         Reporter& reporter);

/// Sets the split, the group or both. Others of their groups, and identical audio, follow. Returns the edit.
Edit regroupRecordings(Project& project, const std::set<Id>& ids, const AddOptions& options, Reporter& reporter);

} // namespace earmark
