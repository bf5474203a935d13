#pragma once

#include "plots/report_section.h"
#include "scoring/resampling.h"
#include "scoring/scored_split.h"
#include "workflows/evaluation.h"

#include <array>

namespace earmark {

struct ScoreSettings {
    double segmentSeconds = defaultSegmentSeconds;
    Resampling resampling;
};

enum class ScoreMeasure { Auc, AveragePrecision, SegmentF1, EventF1, ErrorRate };
inline constexpr std::array allScoreMeasures = {ScoreMeasure::Auc, ScoreMeasure::AveragePrecision,
                                                ScoreMeasure::SegmentF1, ScoreMeasure::EventF1,
                                                ScoreMeasure::ErrorRate};

ReportColumn columnOf(ScoreMeasure measure);

/// The scores of a class, or of all. The error rate and its parts are over segments.
struct ScoreLine {
    QString name;
    std::int64_t events = 0;
    bool hasIntervals = false; ///< It occurs in enough groups
    std::map<ScoreMeasure, ResampledScore> scores;

    // They add up to the error rate. For a class, a substitution is a miss where another class was found instead.
    std::optional<double> substitutions;
    std::optional<double> deletions;
    std::optional<double> insertions;

    std::optional<ClassThreshold> threshold;
    QString remark;
};

struct ScoreSheet {
    ScoreSettings settings;
    int groups = 0;
    std::vector<ScoreLine> lines; ///< The classes in order, and then all of them together
};

/// Without the measures that need frame scores.
ScoreSheet scoreEvents(const LabelComparison& comparison, const ScoreSettings& settings, Reporter& reporter);

/// With the same settings and recordings, two sheets have the same resamples.
ScoreSheet scoreModel(const ScoredSplit& split, const ScoreSettings& settings, Reporter& reporter);

/// A row for each line, with the intervals as text beside the scores.
ReportSection classSection(const ScoreSheet& sheet);

/// The intervals as numbers.
ReportSection intervalSection(const ScoreSheet& sheet);

/// Empty if all thresholds are the model's own.
QString describeChosenThresholds(const ScoreSheet& sheet);

/// A dash where there is no value.
QVariant valueOrDash(std::optional<double> value);

} // namespace earmark
