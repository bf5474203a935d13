#pragma once

#include "scoring/confusion.h"
#include "scoring_pages/place_list.h"

namespace earmark {

class SectionView;

/// A table with a row for each class and then one for all, above the places of the current row.
class ClassTableView : public QWidget {
    Q_OBJECT

public:
    /// The name is the table's, and the last says what to call the errors.
    ClassTableView(AnalysisSubject& subject, const QString& name, QString errors);

    void setResult(ReportSection section, std::shared_ptr<const FoundPlaces> found);

private:
    void showPlaces();

    SectionView* m_section;
    PlaceList* m_places;
    QString m_errors;
    std::shared_ptr<const FoundPlaces> m_found;
};

struct ConfusionResult {
    ConfusionResult(LabelComparison compared, double segmentSeconds, const SideNames& names, PlaceWords placeWords);

    LabelComparison comparison;
    Confusion confusion;
    ConfusionReport report;
    PlaceWords words;
};

/// The matrix and its table, with the places of the chosen cell.
class ConfusionView : public QWidget {
    Q_OBJECT

public:
    explicit ConfusionView(AnalysisSubject& subject);

    void setResult(std::shared_ptr<const ConfusionResult> result);

private:
    void chooseCell(int row, int column);
    void showPlaces(int tableRow);

    SectionView* m_section;
    PlaceList* m_places;
    std::shared_ptr<const ConfusionResult> m_result;
};

} // namespace earmark
