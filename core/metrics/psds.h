#pragma once

#include "base/reporter.h"
#include "metrics/detection_metrics.h"

namespace earmark {

/// Of the polyphonic sound detection score.
struct PsdsSettings {
    double detectionTolerance = 0;
    double groundTruthIntersection = 0;
    double crossTriggerTolerance = 0;
    double crossTriggerWeight = 0;
    double deviationWeight = 1;
    double mostFalsePositivesPerHour = 100;
};

constexpr PsdsSettings psds1{0.7, 0.7};
constexpr PsdsSettings psds2{0.1, 0.1, 0.3, 0.5};

struct ScoredClass {
    std::vector<SecondSpan> reference;
    std::vector<float> scores;        ///< Frame i starts at i / frameRate; empty if the system lacks the class
    std::optional<SecondSpans> known; ///< As in ClassComparison
    std::vector<float> boxScores;     ///< If the system thresholds boxes, each frame's box's score

    const std::vector<float>& thresholded() const { return boxScores.empty() ? scores : boxScores; }
};

struct ScoredFile {
    double duration = 0;
    double frameRate = 0;
    std::vector<ScoredClass> classes; ///< The same in every file
    int medianFrames = 1;        ///< The odd length of the system's median filter, which comes before any threshold
    std::int64_t firstFrame = 0; ///< Of the scores, in what knownParts gives
};

/// Pieces that give the same PSDS, without the scores of time where no class is known.
std::vector<ScoredFile> knownParts(ScoredFile file);

/// A step of the staircase whose area is the score.
struct PsdsPoint {
    double falsePositivesPerHour = 0;
    double truePositiveRate = 0;
};

struct Psds {
    double score = 0;
    std::vector<PsdsPoint> curve; ///< Each rate holds until the next point; the last is at the limit
};

/// Exact over all thresholds. Classes without a reference are left out. Not set if that leaves none.
std::optional<Psds> psdsOfScores(std::span<const ScoredFile> files, const PsdsSettings& settings);
std::optional<Psds> psdsOfScores(std::span<const ScoredFile> files, const PsdsSettings& settings, Reporter& reporter);

/// What a system finds at one setting. All have the same files, references and class indices.
using OperatingPoint = std::vector<FileComparison>;

/// The same over a list of settings. The durations are by file.
std::optional<Psds> psdsOfOperatingPoints(std::span<const OperatingPoint> points, std::span<const double> durations,
                                          const PsdsSettings& settings);

} // namespace earmark
