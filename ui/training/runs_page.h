#pragma once

#include "runs/model_list.h"
#include "training/run_queue.h"

#include <QWidget>

class QPushButton;
class QSortFilterProxyModel;

namespace earmark {

class RunDetails;
class RunListModel;
class Table;

/// The list of runs and models, and what can be done with the selected one.
class RunsPage : public QWidget {
    Q_OBJECT

public:
    RunsPage(Document& document, RunQueue& queue, QWidget* parent = nullptr);

    /// As soon as it is listed.
    void select(const QString& modelPath);

signals:
    void settingsWanted(const earmark::RunSettings& settings);
    void analysisWanted(const QString& modelPath);
    void pseudoLabelsWanted(const QString& modelPath);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Condition = std::function<bool(const RunEntry&)>;

    QLayout* makeButtons();
    QPushButton* makeRunButton(const QString& name, const QString& text, const Condition& applies,
                               const std::function<void(const RunEntry&)>& run);
    const RunEntry* selected() const;
    bool isTaken(const RunEntry& entry) const;
    void refresh();
    void restoreSelection();
    void followSelection();
    void addModelFile();
    void openComparison();
    void deleteFilesOf(const RunEntry& entry);

    Document& m_document;
    RunQueue& m_queue;
    QString m_selectedPath;
    RunListModel* m_model;
    QSortFilterProxyModel* m_sorted;
    Table* m_table;
    RunDetails* m_details;
    std::vector<std::pair<QPushButton*, Condition>> m_conditions;
    QPushButton* m_resume = nullptr;
};

} // namespace earmark
