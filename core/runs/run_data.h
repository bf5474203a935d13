#pragma once

#include "base/reporter.h"
#include "runs/feature_store.h"
#include "runs/run_state.h"
#include "runs/training_plan.h"

namespace earmark {

class SceneBatches;

/// What one stage learns from and is judged on.
struct StageData {
    /// Takes a number of chunks and a seed. Unless they are scenes, its items are montages of the store. Thread-safe.
    std::function<Batch(int, std::uint64_t)> batch;
    const std::vector<Clip>& validation;
};

/// A run's audio, decoded.
class RunData {
public:
    /// Loads what the stages that are left need, and adds it to the audio that the state's model has learned from.
    /// Scenes are made from the project if the settings name no sources.
    RunData(TrainingPlan plan, const QString& projectPath, RunState& state, Reporter& reporter);
    ~RunData();

    /// Of the state's stage. This object must outlive it. The model's clips get half of each batch.
    StageData stage(const RunState& state, std::vector<Clip> labelledByModel = {}) const;
    const std::vector<Clip>& validationOf(StageKind kind) const;

    const FeatureStore& store() const { return m_store; }
    const TrainingPlan& plan() const { return m_plan; }

private:
    void loadScenes(const QString& projectPath, RunState& state, Reporter& reporter);
    std::vector<Clip> clipsOf(const RunState& state) const;

    TrainingPlan m_plan;
    FeatureStore m_store;
    std::vector<Clip> m_variants;
    std::unique_ptr<SceneBatches> m_scenes;
    std::vector<Clip> m_validationScenes;
};

void addLearnedAudio(ModelInfo& model, const QByteArray& fingerprint, const SampleSpans& spans);

} // namespace earmark
