#pragma once

#include "scoring/model_pair.h"
#include "scoring_pages/linked_views.h"
#include "scoring_pages/model_page.h"

class QComboBox;

namespace earmark {

class ClassChooser;
class ModelChooser;

/// The table of scores by class.
class ScoresPage : public ModelPage {
    Q_OBJECT

public:
    explicit ScoresPage(AnalysisSubject& subject);

    QStringList reportOptions() const override { return {"--segment", QString::number(subject().segmentSeconds())}; }

private:
    void compute() override;

    ClassTableView* m_view;
};

class PsdsPage : public ModelPage {
    Q_OBJECT

public:
    explicit PsdsPage(AnalysisSubject& subject);

private:
    void compute() override;

    SectionView* m_view;
    PlaceList* m_places;
};

class ConfusionPage : public ModelPage {
    Q_OBJECT

public:
    explicit ConfusionPage(AnalysisSubject& subject);

private:
    void compute() override;

    ConfusionView* m_view;
};

/// The worst misses beside the worst false alarms.
class MistakesPage : public ModelPage {
    Q_OBJECT

public:
    explicit MistakesPage(AnalysisSubject& subject);

private:
    void compute() override;
    void showPlaces();

    ClassChooser* m_classes;
    PlaceList* m_misses;
    PlaceList* m_falseAlarms;
    std::shared_ptr<const FoundPlaces> m_found;
};

class TwoModelsPage : public ModelPage {
    Q_OBJECT

public:
    explicit TwoModelsPage(AnalysisSubject& subject);

    QStringList reportOptions() const override;

private:
    void compute() override;
    bool hasSecond() const;
    void showMeasure();

    ModelChooser* m_second;
    QComboBox* m_measures;
    ClassTableView* m_view;
    std::shared_ptr<const ModelPair> m_pair;
    std::shared_ptr<const FoundPlaces> m_found;
};

} // namespace earmark
