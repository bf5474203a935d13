#pragma once

#include "audio/audio_files.h"
#include "base/reporter.h"
#include "project/project.h"

#include <QHash>

namespace earmark {

/// For each file in a folder below the one that was searched, by normalised path: the name of that top folder.
using FolderClasses = QHash<QString, QString>;

/// Notes the files that lie in no such folder, and throws an Error if that is all of them.
FolderClasses requireFolderClasses(const std::vector<AudioFile>& files, const QStringList& searched,
                                   Reporter& reporter);

struct FolderTagging {
    int recordings = 0; ///< That got a new tag
    Edit applied;
};

/// Tags each of those recordings with its own class as present, and with the other folders' classes as absent.
/// What the project already knows of a class stays, and a note says where that differs.
FolderTagging tagByFolder(Project& project, const FolderClasses& classByPath, Reporter& reporter);

} // namespace earmark
