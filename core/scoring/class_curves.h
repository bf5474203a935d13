#pragma once

#include "plots/report_section.h"
#include "scoring/scored_split.h"

namespace earmark {

/// A class's ROC and precision-recall curves, over frames and before the median filter.
struct ClassCurve {
    Id classId = 0;
    QString name;
    QString explanation; ///< Why there are no points, if so
    CurveAreas areas;
    std::vector<CurvePoint> points;
    std::optional<ClassThreshold> threshold;
    CurvePoint atThreshold;
};

/// By class.
std::vector<ClassCurve> classCurves(const ScoredSplit& split, Reporter& reporter);

enum class CurveKind { Roc, PrecisionRecall };

/// The first series are the curves that have points, in order and point for point.
Panel curvePanel(std::span<const ClassCurve> curves, CurveKind kind);

ReportSection curveSection(std::span<const ClassCurve> curves, CurveKind kind);

/// Thresholds lie on steps: the highest one that this score reaches, or else the lowest.
double thresholdReaching(float score);

/// Empty if thresholds may be chosen on this split.
QString whyNoThresholdsOn(Split split);

struct PsdsScores {
    std::optional<Psds> first;
    std::optional<Psds> second;
};

PsdsScores psdsOf(const ScoredSplit& split, Reporter& reporter);
ReportSection psdsSection(const PsdsScores& scores);

} // namespace earmark
