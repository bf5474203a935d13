#pragma once

#include "base/reporter.h"
#include "learning/architectures.h"
#include "project/project.h"
#include "workflows/frame_targets.h"

namespace earmark {

struct LabelledAudio {
    Recording recording;
    FrameTargets targets;
};

struct FrameCounts {
    std::int64_t present = 0;
    std::int64_t absent = 0;
};

/// What a run will learn from. Labels in the test split have no part in it.
struct TrainingPlan {
    std::vector<SoundClass> classes; ///< Those that are both present and absent somewhere in the training split
    std::vector<LabelledAudio> training;
    std::vector<LabelledAudio> validation;
};

/// Assigns splits to newly labelled audio. Throws an Error that says what to do if there is nothing to learn.
TrainingPlan planTraining(Project& project, int frameRate, Reporter& reporter);

FrameCounts countFrames(const std::vector<LabelledAudio>& audio, int classIndex);

/// Features and targets of the labelled stretches, with a chunk of context around them as far as the split reaches.
std::vector<Clip> loadClips(const std::vector<LabelledAudio>& audio, const Architecture& architecture,
                            const QString& stage, Reporter& reporter);

} // namespace earmark
