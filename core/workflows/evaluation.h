#pragma once

#include "metrics/tagging_metrics.h"
#include "project/project.h"
#include "workflows/detector.h"
#include "workflows/model_judge.h"

namespace earmark {

constexpr double defaultSegmentSeconds = 1.0;

/// The segment length of the first paper, by which models are selected and tuned.
constexpr double validationSegmentSeconds = 0.05;

/// Segment and event scores are set together. Scores that the labels cannot give are not set.
struct Evaluation {
    QStringList classes;
    int files = 0;
    double segmentSeconds = 0;
    std::optional<DetectionScores> segment;
    std::optional<DetectionScores> event;
    std::optional<TaggingScores> tagging;
    std::vector<std::optional<double>> auc; ///< By class, over frames; empty where there are no frame scores
    std::optional<double> psds1;
    std::optional<double> psds2;
};

Evaluation evaluateLabelFiles(const QString& referencePath, const QString& estimatePath, double segmentSeconds,
                              Reporter& reporter);

/// PSDS, with each label file in the folder as an operating point. A single file is one, and gets the other scores too.
Evaluation evaluateOperatingPoints(const QString& referencePath, const QString& estimatePath,
                                   const QString& durationsPath, double segmentSeconds, Reporter& reporter);

/// Scores what is known in the split, for all of the project's classes. On the test split, audio that the model has
/// learned from is left out. Throws an Error if nothing is left, or if a recording cannot be read.
Evaluation evaluateModel(const Project& project, const Detector& detector, Split split, double segmentSeconds,
                         Reporter& reporter, Thresholds thresholds = Thresholds::OfModel);

/// The same for the baseline that finds every class from the start to the end of every recording. Reads no audio.
Evaluation evaluateAlwaysOn(const Project& project, Split split, double segmentSeconds, Reporter& reporter);

QJsonObject toJson(const Evaluation& evaluation);

} // namespace earmark
