#pragma once

#include "scoring/places.h"
#include "workspace/analysis_subject.h"

#include <QWidget>

class QLabel;

namespace earmark {

class ReportTableView;

/// The sounds behind a number. A click or Enter opens one in the timeline, and plays it.
class PlaceList : public QWidget {
    Q_OBJECT

public:
    explicit PlaceList(AnalysisSubject& subject, QWidget* parent = nullptr);

    /// Lists the first of those that are wanted. Under the same title the current row stays, so that a person can go
    /// on down the list after each correction.
    void setPlaces(const QString& title, const LabelComparison& comparison, std::span<const Place> places,
                   const std::function<bool(const Place&)>& isWanted = {});

    /// Those of one class, or the errors of all for any other index. The last says what to call those.
    void setClass(const FoundPlaces& found, int classIndex, const QString& errors = tr("Errors"));

    void clear(const QString& hint);

private:
    struct Target {
        Id recordingId = 0;
        SampleSpan span;
    };

    QLabel* m_heading;
    ReportTableView* m_table;
    QString m_title;
    std::vector<Target> m_targets;
};

/// The numbers and their places, with a handle between them.
QWidget* joinWithPlaces(QWidget* numbers, PlaceList* places, Qt::Orientation orientation = Qt::Vertical);

} // namespace earmark
