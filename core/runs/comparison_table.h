#pragma once

#include "runs/comparison_result.h"
#include "runs/run_history.h"

namespace earmark {

enum class Measure {
    SegmentF1,
    ErrorRate,
    EventF1,
    TagF1,
    Accuracy, ///< Only where every scored recording has exactly one tag
    StepsToLowestLoss,
    StepsToTarget,
    PretrainingSteps,
    Seconds ///< Of the whole run, in the row of its last stage
};

/// A measure's value in each run that has one.
struct Spread {
    std::vector<double> values;

    double mean() const;

    /// The sample's, with n - 1. Not set for a single value.
    std::optional<double> deviation() const;
};

/// One stage of one recipe, over its seeds; or the baseline, which has no runs.
struct ComparisonRow {
    QString recipe;
    std::optional<StageKind> stage; ///< Set where the recipe has several rows
    bool isLastStage = true;
    std::vector<int> seeds;
    std::vector<StageHistory> histories; ///< For each seed
    std::map<Measure, Spread> measures;  ///< None is empty
};

/// The validation F1 that counts as converged, for all stages that are judged in one way.
struct ConvergenceTarget {
    bool isJudgedByTags = false;
    double f1 = 0;
    QString reference;
};

constexpr double convergedShare = 0.95;

struct ComparisonTable {
    Split split = Split::Test;
    int files = 0;
    QStringList devices;
    std::vector<ComparisonRow> rows; ///< The baseline is the last
    std::vector<ConvergenceTarget> targets;
};

struct RecipeResults {
    QString name;
    std::vector<ComparisonResult> results;
};

/// The baseline is an evaluation as JSON. A target is convergedShare of the reference's mean best F1. If that recipe
/// is not judged in that way, or none is named, the recipe with the lowest takes its place.
ComparisonTable tabulate(const std::vector<RecipeResults>& recipes, const QJsonObject& baseline, Split split,
                         const QString& reference);

/// Interpolated between two validations, and never before the first. Not set if the F1 is never reached.
std::optional<double> stepReaching(const StageHistory& history, double f1);

} // namespace earmark
