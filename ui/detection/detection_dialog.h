#pragma once

#include "document/document.h"
#include "jobs/child_job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace earmark {

class DetectionForm;
class DetectionView;
class ProgressLine;

/// Runs a model on folders of recordings, while the project stays in use. A batch goes on when the dialog is closed.
class DetectionDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the parent's own, which it makes the first time.
    static void present(Document& document, QWidget* parent);

private:
    DetectionDialog(Document& document, QWidget* parent);

    void start();
    void stop();
    void finish(const QStringList& errors, const QByteArray& output);
    void review();
    void showState(const QString& message);

    Document& m_document;
    ChildJob m_job;
    QStringList m_notes;
    DetectionForm* m_form;
    DetectionView* m_view;
    ProgressLine* m_progress;
    QLabel* m_message;
    QPushButton* m_detect = nullptr;
    QPushButton* m_review = nullptr;
    QPushButton* m_showFiles = nullptr;
};

} // namespace earmark
