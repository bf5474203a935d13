#pragma once

#include "scoring/annotators.h"
#include "scoring_pages/linked_views.h"
#include "workspace/analysis_page.h"

class QCheckBox;
class QComboBox;

namespace earmark {

/// Two authors of the project, or its labels and those of another project or file, scored against each other.
class AnnotatorsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit AnnotatorsPage(AnalysisSubject& subject);

    /// Makes another project or a label file the second annotator.
    void compareWith(const QString& path);

    QStringList reportOptions() const override;

private:
    void compute() override;
    bool needsModel() const override { return false; }
    void followEdit() override { refresh(); }

    void askForFile();
    void fillChoosers();
    void compare();

    QComboBox* m_first;
    QComboBox* m_second;
    QCheckBox* m_whole;
    ClassTableView* m_table;
    ConfusionView* m_matrix;
    QStringList m_authors;
    QString m_path;
    AnnotatorChoice m_choice;
};

} // namespace earmark
