#pragma once

#include <QStringList>

#include <vector>

namespace earmark {

struct AudioFile {
    QString path;
    QString name; ///< Relative to the folder in which it was found; for a file given directly, its file name
};

/// Lower case and without the dot.
QStringList audioExtensions();

/// Expands folders into the audio and video files below them, sorted by name; hidden files are passed over.
/// Any other path is kept as it is, so that opening it reports what is wrong. No file appears twice.
std::vector<AudioFile> findAudioFiles(const QStringList& filesAndFolders);

/// The same, but throws an Error if there are none.
std::vector<AudioFile> requireAudioFiles(const QStringList& filesAndFolders);

} // namespace earmark
