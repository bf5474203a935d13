#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace earmark {

/// One class's frame scores in one unit of resampling, such as a recording.
struct ScoresByTruth {
    std::vector<float> present;
    std::vector<float> absent;
};

/// What counting every score at or above the threshold as present gives.
struct CurvePoint {
    float threshold = 0;
    double recall = 0;
    double falsePositiveRate = 0;
    double precision = 0;
};

/// Exact, with ties as scikit-learn treats them. Neither is set if the class is never present, or never absent.
struct CurveAreas {
    std::optional<double> auc;
    std::optional<double> averagePrecision;
};

/// One class's scores, sorted once. All methods are thread-safe.
class RankedScores {
public:
    explicit RankedScores(std::span<const ScoresByTruth> units);

    CurveAreas areas() const;

    /// As if each unit were there that many times. Far faster than ranking again.
    CurveAreas areas(std::span<const int> timesByUnit) const;

    /// By falling threshold, thinned to what a plot can show. Empty where there are no areas.
    std::vector<CurvePoint> curve(int mostPoints = 500) const;

    CurvePoint at(float threshold) const;
};

} // namespace earmark
