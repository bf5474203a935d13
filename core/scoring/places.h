#pragma once

#include "plots/report_section.h"
#include "scoring/label_comparison.h"

#include <memory>

namespace earmark {

class ScoredSplit;

/// A stretch of sound behind a number.
struct Place {
    int recordingIndex = 0;
    SecondSpan time;
    int classIndex = 0;
    QString finding;             ///< What happens there, in a few words
    std::optional<double> score; ///< The model's mean score for the class
    double weight = 0;           ///< The heaviest comes first
    bool isMiss = false;
    bool isFalseAlarm = false;
    std::optional<int> confusedWith; ///< The class that only the other side has there

    bool isError() const { return isMiss || isFalseAlarm; }
};

/// Words for the two sides.
struct PlaceWords {
    QString agreed;
    QString missed;
    QString missedInPart;
    QString falseAlarm;
    QString overrun;

    static PlaceWords forModel();
    static PlaceWords forAnnotators(const QString& first, const QString& second);
};

/// Where an event's edge is out by no more than this, it is not listed. It is the collar of the event scores.
constexpr double toleratedEdgeSeconds = 0.2;
bool isTolerated(SecondSpan edge);

/// Each stretch in which a class is on one side only, and each in which it is on both; the worst first. An error
/// weighs its seconds, times how wrong the mean score is where there are scores.
std::vector<Place> findPlaces(const LabelComparison& comparison, const PlaceWords& words,
                              const ScoredSplit* scores = nullptr);

/// Places, with what names their recordings and classes.
struct FoundPlaces {
    LabelComparison comparison;
    std::vector<Place> places;
};

std::shared_ptr<const FoundPlaces> placesOf(const ScoredSplit& split);

/// The known time in which the class is only in the reference, and that in which it is only in the estimate.
SecondSpans missedTime(const ClassComparison& events);
SecondSpans falseTime(const ClassComparison& events);

void sortByWeight(std::vector<Place>& places);

/// A row for each place. A column that no place has a value for is left out.
ReportTable placeTable(const LabelComparison& comparison, std::span<const Place> places);

} // namespace earmark
