#pragma once

#include "figures/point_index.h"
#include "scoring/class_curves.h"
#include "scoring_pages/model_page.h"
#include "scoring_pages/place_list.h"

class QDoubleSpinBox;

namespace earmark {

class ClassChooser;
class FigureView;

/// ROC and precision-recall curves. On the validation split, a click on a class's curve sets its threshold.
class CurvesPage : public ModelPage {
    Q_OBJECT

public:
    explicit CurvesPage(AnalysisSubject& subject);

private:
    struct Result {
        Split split = Split::Validation;
        QByteArray modelChecksum;
        std::vector<ClassCurve> curves;
        std::shared_ptr<const FoundPlaces> found;
    };

    void compute() override;
    void showCurves(bool keepsZoom);
    void showThreshold();
    void choosePoint(PointIndex point);
    void setThreshold(std::optional<double> threshold);

    /// Null while all classes are shown, or none.
    const ClassCurve* chosenCurve() const;

    ClassChooser* m_classes;
    QDoubleSpinBox* m_threshold;
    QPushButton* m_reset;
    FigureView* m_figure;
    QLabel* m_text;
    PlaceList* m_places;
    std::shared_ptr<const Result> m_result;
};

} // namespace earmark
