#pragma once

#include "learning/engine.h"
#include "metrics/detection_metrics.h"
#include "model/post_processor.h"

namespace earmark {

/// The segment length of the first paper, by which models are selected and tuned.
constexpr double validationSegmentSeconds = 0.05;

/// One model's scores on held-out clips, from which its post-processing is chosen.
class Validation {
public:
    struct Choice {
        PostProcessing postProcessing;
        double f1 = 0; ///< Micro F1 over segments
    };

    Validation(const std::vector<Clip>& clips, const Scorer& scorer, const Architecture& architecture);

    double loss() const { return m_loss; }

    /// The best threshold that all classes share.
    Choice bestSharedThreshold(int medianFrames) const;

    /// Also chooses the median filter, and a threshold of its own for each class with enough events to tell.
    Choice bestChoice() const;

private:
    DetectionScores scoresWith(const PostProcessing& settings) const;

    int m_frameRate;
    int m_classCount;
    std::vector<FrameMatrix<ScoreLevel>> m_levels;
    std::vector<FileComparison> m_references;
    double m_loss = 0;
};

} // namespace earmark
