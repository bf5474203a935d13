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

    /// A median filter, or boxes, for all classes. The thresholds are yet to be chosen.
    PostProcessing withMedian(int frames) const { return {std::vector(m_classCount, 0.5), frames}; }
    PostProcessing withBoxes(int frames) const
    {
        return {std::vector(m_classCount, 0.5), 1, {}, std::vector(m_classCount, frames)};
    }

    /// The best threshold that all classes share: for segments, or where there are only tags, for the events' classes.
    /// With `mayTagByMean`, also the best rule for tags.
    Choice bestSharedThreshold(PostProcessing filter, bool mayTagByMean) const;

    /// Also chooses among the filters, and moves each class towards its own best settings as far as the number of its
    /// examples allows.
    Choice bestChoice(const std::vector<PostProcessing>& filters, bool mayTagByMean) const;

private:
    std::vector<FileComparison> comparisonsWith(const PostProcessing& settings) const;
    std::vector<double> meritsOf(const PostProcessing& settings) const;
    int clipsWithEvents(int classIndex) const;
    void chooseOwnBoxes(PostProcessing& settings, const std::vector<PostProcessing>& filters) const;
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
