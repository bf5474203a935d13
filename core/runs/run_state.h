#pragma once

#include "learning/trainer.h"
#include "model/model_file.h"
#include "runs/run_history.h"
#include "runs/run_settings.h"

namespace earmark {

/// How far a run has come: all that a checkpoint holds.
struct RunState {
    RunSettings settings;
    Recipe recipe = Recipe::Strong;
    bool isPretraining = false; ///< It has no project, and ends after the scenes
    ModelInfo model;            ///< The network, the classes, the audio learned from, and the pseudo-labels
    std::vector<StageHistory> stages;
    int stage = 0;
    Weights inherited;  ///< The best of the stage before, or those of the model to start from
    Weights pretrained; ///< Of the front end's encoder, if it has one
    TrainingProgress progress;
    Weights learner;         ///< Its state at the progress's step; empty before the first
    QByteArray stoppedModel; ///< The checksum of the model that this run saved when it was last stopped

    StageHistory& current() { return stages.at(stage); }
    const StageHistory& current() const { return stages.at(stage); }
};

// Both throw an Error that names the file.
void writeCheckpoint(const RunState& state, const QString& path);
RunState readCheckpoint(const QString& path);

} // namespace earmark
