#pragma once

#include "metrics/psds.h"
#include "metrics/score_curves.h"
#include "workflows/detector.h"
#include "workflows/split_reference.h"

namespace earmark {

enum class Thresholds {
    OfModel,
    Chosen ///< Those that a person has set for this model, and the model's own for the other classes
};

struct ClassThreshold {
    double value = 0;
    bool isChosen = false;
};

/// A sentence about those classes; empty if there are none.
QString describeChosenThresholds(const QStringList& classNames);

/// Gives the sink all scores of each recording at once, in order. Throws an Error if one has changed or cannot be read.
void scoreRecordings(const Detector& detector, const std::vector<Recording>& recordings,
                     const std::function<void(std::size_t index, const FrameMatrix<float>& scores)>& sink,
                     Reporter& reporter);

/// A model's output beside the labels of one recording. Only the tags are filled if it is not timed.
struct JudgedRecording {
    ClipTags tags;
    FileComparison events;
    ScoredFile frames;
};

/// The one way from a model's frame scores to what the metrics take. Its methods are thread-safe.
class ModelJudge {
public:
    ModelJudge(const ModelInfo& model, const std::vector<SoundClass>& classes, Thresholds thresholds);

    /// Not set if the model lacks the class.
    std::optional<ClassThreshold> threshold(int classIndex) const;

    /// Takes all of the recording's scores.
    JudgedRecording judge(const ReferenceRecording& reference, const FrameMatrix<float>& scores) const;

    /// Adds the scores of the frames where the class is known.
    void collect(const ReferenceRecording& reference, const ScoredFile& frames, int classIndex,
                 ScoresByTruth& collected) const;

private:
    std::vector<ClassEstimate> estimatesFrom(const FrameMatrix<float>& scores, double duration) const;

    PostProcessing m_postProcessing;
    int m_frameRate;
    std::vector<int> m_columns;
    std::vector<Id> m_classIds;
    std::vector<bool> m_isChosen;
};

} // namespace earmark
