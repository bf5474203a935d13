#pragma once

#include "base/reporter.h"
#include "synthesis/sound_bank.h"

#include <QMap>

namespace earmark {

struct SoundSources {
    QString path;        ///< A folder with a folder for each class, or a project
    QString backgrounds; ///< A folder or file; may be empty

    /// By fingerprint: audio that will judge the model, and so must not be in a scene.
    QMap<QByteArray, SampleSpans> heldOut;
};

struct LoadedSounds {
    SoundBank bank;
    QMap<QByteArray, SampleSpans> learnedFrom; ///< By fingerprint, as in ModelInfo
};

/// Throws an Error if the folder has none.
QStringList classFoldersOf(const SoundSources& sources);

/// Of a project it takes only training time, in which one class alone is labelled, and changes nothing. Unless
/// backgrounds are given, the training time that is checked and empty for every class serves as such.
/// Memory is bounded. Reports the files that it passes over, and throws an Error if no scene could be made.
LoadedSounds loadSounds(const SoundSources& sources, int sampleRate, Reporter& reporter);

} // namespace earmark
