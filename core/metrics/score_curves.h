#pragma once

#include "metrics/score_order.h"

#include <array>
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

/// One class's scores, sorted once, in 4 to 24 bytes each. NaN is below all others. All methods are thread-safe.
class RankedScores {
public:
    explicit RankedScores(std::span<const ScoresByTruth> units);

    CurveAreas areas() const;

    /// As if each unit were there that many times. Far faster than ranking again.
    CurveAreas areas(std::span<const int> timesByUnit) const;

    /// The same for many resamples. They share passes over the scores, which is several times faster again.
    std::vector<CurveAreas> areasOfEach(std::span<const std::vector<int>> resamples) const;

    /// By falling threshold, thinned to what a plot can show. Empty where there are no areas.
    /// The thresholds are scores, from the highest to the lowest, so the ROC curve's origin is not among the points.
    std::vector<CurvePoint> curve(int mostPoints = 500) const;

    /// What would divide by zero is 0.
    CurvePoint at(float threshold) const;

private:
    /// Frames of one unit whose order among each other changes no area.
    struct Tally {
        std::uint32_t unit = 0;
        std::int32_t frames = 0;
    };

    /// For one score that a present frame has, how many of the next tallies are of each kind.
    struct Step {
        std::uint32_t absentAbove = 0;
        std::uint32_t absentTied = 0;
        std::uint32_t present = 0;
    };

    void tally(std::span<const RankedItem> present, std::span<const RankedItem> absent);
    void requireTimesForEachUnit(std::span<const int> timesByUnit) const;
    CurvePoint pointOf(float threshold, std::size_t present, std::size_t absent) const;

    template <typename Visit>
    void forEachPoint(Visit visit) const;

    /// The times are by unit and then by lane, with a resample in each lane.
    template <typename Count, std::size_t Lanes>
    std::array<CurveAreas, Lanes> areasByLane(const int* times) const;

    std::size_t m_units;
    std::vector<ScoreRank> m_present;
    std::vector<ScoreRank> m_absent;
    std::vector<Tally> m_tallies;
    std::vector<Step> m_steps;
};

} // namespace earmark
