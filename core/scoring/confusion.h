#pragma once

#include "scoring/places.h"

#include <map>

namespace earmark {

/// In place of a class: as the estimate it means missed, and as the reference a false alarm.
constexpr int noClass = -1;

struct ConfusionCell {
    double segments = 0;
    std::vector<Place> places; ///< In order of time
};

/// By the class of the reference and then that of the estimate. Cells without any segment are left out.
using Confusion = std::map<std::pair<int, int>, ConfusionCell>;

/// In each segment, a class on both sides is correct. Of the rest, let M classes be only in the reference and F only
/// in the estimate. Each such pair gets 1 / max(M, F), and what is left of a class's segment is missed, or a false
/// alarm. So the three kinds of cell add up to the substitutions, deletions and insertions of the error rate.
Confusion confusionOf(const LabelComparison& comparison, double segmentSeconds);

/// The matrix, its cells as a table, and what they stand for.
struct ConfusionReport {
    ReportSection section;
    std::vector<int> axis;                      ///< The class of each row and column of the matrix
    std::vector<std::pair<int, int>> tableKeys; ///< The cell of each row of the table
};

struct SideNames {
    QString reference = QObject::tr("Labelled");
    QString estimate = QObject::tr("Found");
    QString noReference = QObject::tr("(false alarm)");
    QString noEstimate = QObject::tr("(missed)");

    static SideNames forAnnotators(const QString& first, const QString& second);
};

ConfusionReport reportConfusion(const LabelComparison& comparison, const Confusion& confusion, double segmentSeconds,
                                const SideNames& names = {});

/// The longest first.
std::vector<Place> placesIn(const Confusion& confusion, std::pair<int, int> key, const PlaceWords& words);

} // namespace earmark
