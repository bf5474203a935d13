#pragma once

#include "runs/model_list.h"
#include "workspace/analysis_page.h"

#include <QSet>

class QCheckBox;
class QListWidget;

namespace earmark {

class ModelChooser;
class SectionView;

/// The losses of the window's model, overlaid with those of the runs that are ticked beside them.
class LossCurvesPage : public AnalysisPage {
    Q_OBJECT

public:
    LossCurvesPage(AnalysisSubject& subject, const ModelChooser& models);

    QStringList reportOptions() const override;

protected:
    void compute() override;
    void followEdit() override {}

private:
    void listRuns();
    std::vector<const RunEntry*> otherRuns() const;
    void showCurves();

    const ModelChooser& m_models;
    QJsonArray m_history;
    QSet<QString> m_others;
    QListWidget* m_runs;
    QCheckBox* m_isLog;
    SectionView* m_view;
};

} // namespace earmark
