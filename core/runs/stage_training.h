#pragma once

#include "runs/run_data.h"
#include "runs/validation.h"

namespace earmark {

/// Trains the stages of a run, and judges their weights.
class StageTraining {
public:
    StageTraining(const Engine& engine, const RunData& data, RunState& state, Reporter& reporter)
        : m_engine(engine), m_data(data), m_state(state), m_reporter(reporter)
    {
    }

    /// Trains the state's stage from where it stands. Returns false if the reporter asked to stop; the state then holds
    /// the learner's, as it does whenever `saveCheckpoint` is called. Throws TrainingDiverged and OutOfMemory.
    bool train(double checkpointSeconds, const std::function<void()>& saveCheckpoint);

    /// Tells the reporter what happened before the run was resumed.
    void replayHistory() const;

    std::unique_ptr<Scorer> scorerOf(StageKind kind, const Weights& weights) const;
    Validation::Choice choosePostProcessing(StageKind kind, const Weights& weights) const;

private:
    std::vector<Clip> labelUnlabelled() const;
    std::unique_ptr<Learner> makeLearner(const StageData& data, std::uint64_t seed);
    double validate(int step, const Weights& weights);
    void announce(int stage) const;
    std::optional<int> fixedMedianFrames(StageKind kind) const;

    const Engine& m_engine;
    const RunData& m_data;
    RunState& m_state;
    Reporter& m_reporter;
};

} // namespace earmark
