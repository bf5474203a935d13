#pragma once

#include "document/document.h"
#include "jobs/child_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace earmark {

class ProgressLine;

/// The active model's AUC, segment F1 and tag F1 for each class, on one split.
class ClassScoresPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassScoresPanel(const Document& document, QWidget* parent = nullptr);

    /// Forgets the scores, and works out new ones unless that would take long.
    void reset(bool hasModel);

    /// While it is hidden, it leaves new scores until it is shown.
    void setShown(bool isShown);

private:
    Split split() const;
    void score();
    void showResult(const QStringList& errors, const QByteArray& output);
    void showColumns(bool hasEvents, bool hasTags);
    void showState(const QString& summary);

    const Document& m_document;
    bool m_hasModel = false;
    bool m_isShown = false;
    bool m_isDue = false;
    ChildJob m_job;
    QStringList m_notes;
    QComboBox* m_split;
    QPushButton* m_score;
    ProgressLine* m_progress;
    QLabel* m_summary;
    QTreeWidget* m_table;
};

} // namespace earmark
