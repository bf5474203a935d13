#pragma once

#include "synthesis/scene_synthesizer.h"
#include "workflows/sound_sources.h"

namespace earmark {

constexpr int defaultSceneCount = 100;
constexpr int mostScenes = 100'000;

struct SceneExport {
    QString folder;
    int count = defaultSceneCount;
    int seed = 0;
    QString format = "dcase";

    /// A table in the folder, or a folder there for a format with a file per recording.
    QString labelPath() const;
};

/// Throws an Error, before any sound is read, if the export would replace a file or land among its own sources.
void requireSceneOutput(const SceneExport& request, const SoundSources& sources);

/// Writes the first scenes of the seed as WAV files, with their labels. Never replaces a file, and removes what it
/// wrote if it fails or is cancelled.
void exportScenes(const SceneSynthesizer& synthesizer, const SceneExport& request, Reporter& reporter);

} // namespace earmark
