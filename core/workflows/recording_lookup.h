#pragma once

#include "labels/name_matching.h"
#include "project/project.h"

namespace earmark {

struct RecordingMatch {
    const Recording* recording = nullptr;
    bool isLoose = false; ///< The name has folders that the recording's path lacks, as a path on another machine does
    QString ambiguity;    ///< Says which recordings fit equally well
};

/// Finds a project's recordings by the names that people and label files give them.
class RecordingLookup {
public:
    explicit RecordingLookup(const Project& project);

    const std::vector<Recording>& recordings() const { return m_recordings; }

    /// For a name inside a label file. Among several recordings, one beside that file wins.
    RecordingMatch matchAudioName(const QString& name, const QString& labelPath) const;

    /// For a label file that names no audio, by its own name below the folder that it was found in.
    RecordingMatch matchLabelName(const QString& name, const QString& labelPath) const;

    /// Throws an Error unless exactly one fits.
    const Recording& require(const QString& name) const;

private:
    RecordingMatch match(const QString& name, const QString& labelPath) const;
    const Recording* onlyOne(const NameMatcher& matcher, const QString& name) const;

    QString m_projectPath;
    std::vector<Recording> m_recordings;
    QHash<QString, const Recording*> m_byName;
    NameMatcher m_byPath;
    NameMatcher m_byPartialPath;
};

/// Without its extension, and without what Raven and BirdNET add to the name of the audio.
QString audioNameOfLabelFile(const QString& labelPath);

} // namespace earmark
