#pragma once

#include "project/recording_labels.h"

#include <QDir>

namespace earmark {

/// The class here that has the same name, or shares a former one; null if there is none.
const SoundClass* matchClass(const std::vector<SoundClass>& mine, const SoundClass& theirs);

/// Finds places for the recordings that only the other copy has.
class AudioPlaces {
public:
    AudioPlaces(const std::vector<Recording>& mine, const QDir& myFolder, const QDir& theirFolder);

    /// Where the audio is: at the same place relative to this project, or where the other copy has it. Failing that,
    /// a path that leads to no file, so that the labels are never shown on other audio.
    QString placeOf(const Recording& theirs);

private:
    QSet<QString> m_taken;
    QDir m_myFolder;
    QDir m_theirFolder;
};

} // namespace earmark
