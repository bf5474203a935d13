#pragma once

#include "learning/engine.h"
#include "metrics/detection_metrics.h"
#include "model/post_processor.h"
#include "runs/feature_store.h"

namespace earmark {

/// One model's scores on held-out clips, from which its post-processing is chosen.
class Validation {
public:
    struct Choice {
        PostProcessing postProcessing;
        std::optional<double> segmentF1; ///< Micro F1; not set if the clips' labels cannot tell
        std::optional<double> taggingF1;
    };

    /// The clips must outlive it.
    Validation(const std::vector<Clip>& clips, const FeatureStore& store, const Scorer& scorer);

    double frameLoss() const { return m_frameLoss; }
    double tagLoss() const;

    /// The best threshold that all classes share: for segments, or where there are only tags, for the events' classes.
    /// With `mayTagByMean`, also the best rule for tags.
    Choice bestSharedThreshold(int medianFrames, bool mayTagByMean) const;

    /// Also chooses among the median filters, and a threshold of its own for each class with enough events to tell.
    Choice bestChoice(const std::vector<int>& medianLengths, bool mayTagByMean) const;

private:
    DetectionScores segmentsWith(const PostProcessing& settings) const;
    double taggingF1With(const PostProcessing& settings) const;
    void chooseOwnThresholds(Choice& choice) const;
    void chooseTagRule(Choice& choice, bool mayTagByMean) const;

    const std::vector<Clip>& m_clips;
    LabelCounts m_counts;
    int m_frameRate;
    int m_classCount;
    std::vector<FrameMatrix<ScoreLevel>> m_levels;
    std::vector<std::vector<double>> m_tagScores;
    std::vector<FileComparison> m_references;
    double m_frameLoss = 0;
};

} // namespace earmark
