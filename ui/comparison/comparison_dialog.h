#pragma once

#include "document/document.h"
#include "jobs/child_job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace earmark {

class ComparisonForm;
class ComparisonView;
class ProgressLine;

/// Trains several presets over several seeds, and shows their table and figure. Closing it stops the runs, and
/// comparing again goes on with them.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    explicit ComparisonDialog(Document& document, QWidget* parent);

    void reject() override;

private:
    void start();
    void stop();
    void finish(const QStringList& errors);
    void showState(const QString& message);

    Document& m_document;
    QString m_folder;
    ChildJob m_job;
    QStringList m_notes;
    ComparisonForm* m_form;
    ComparisonView* m_view;
    ProgressLine* m_progress;
    QLabel* m_message;
    QPushButton* m_compare = nullptr;
    QPushButton* m_openFolder = nullptr;
};

} // namespace earmark
