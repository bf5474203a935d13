#pragma once

#include "scoring/frame_score_cache.h"
#include "scoring/label_comparison.h"
#include "workflows/model_judge.h"

namespace earmark {

/// The recordings of a split that have times to score against.
struct TimedReference {
    Split split = Split::Validation;
    std::vector<SoundClass> classes;
    std::vector<ReferenceRecording> labelled;
    QString explanation; ///< Why there are none, if so
    QStringList notes;

    std::vector<Recording> recordings() const;
};

/// The test split loses the audio that any of the models has learned from, so that all are scored on the same.
TimedReference readTimedReference(const Project& project, Split split, const std::vector<ModelInfo>& models);

/// A model's scores and events on a split. It holds four bytes for each frame and class. Threads can share it.
class ScoredSplit {
public:
    /// From the cache, which must have the scores. Thresholds that a person has chosen for this model apply.
    ScoredSplit(TimedReference reference, const FrameScoreCache& cache, Reporter& reporter);

    const TimedReference& reference() const { return m_reference; }
    const LabelComparison& comparison() const { return m_comparison; }
    std::span<const ScoredFile> frames() const { return m_frames; }

    /// Not set if the model lacks the class.
    std::optional<ClassThreshold> threshold(int classIndex) const { return m_judge.threshold(classIndex); }

    /// Sorts the scores of the class's known frames. Its units are the groups of RecordingGroups.
    RankedScores rank(int classIndex) const;

    /// Not set if the model lacks the class.
    std::optional<double> meanScore(int recordingIndex, int classIndex, SecondSpan time) const;

private:
    QString remarkOn(int classIndex) const;

    TimedReference m_reference;
    ModelJudge m_judge;
    LabelComparison m_comparison;
    std::vector<ScoredFile> m_frames;
};

} // namespace earmark
