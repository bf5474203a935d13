#pragma once

#include "document/document.h"
#include "jobs/child_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace earmark {

class CurvePlot;
class ProgressLine;

/// Starts and follows a run. Labelling goes on beside it, and closing it leaves the run going.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    explicit TrainingDialog(Document& document, QWidget* parent = nullptr);

    bool isTraining() const { return m_job.isRunning(); }

signals:
    void stateChanged();

private:
    QWidget* makeSettings();
    void start();
    void cancel();
    void finish(const QStringList& errors, const QByteArray& output);
    void showState(const QString& status);
    QString nextModelPath() const;

    Document& m_document;
    ChildJob m_job;
    QStringList m_notes;
    QComboBox* m_network;
    QSpinBox* m_steps;
    QSpinBox* m_batchSize;
    QSpinBox* m_seed;
    QComboBox* m_device;
    QWidget* m_settings;
    CurvePlot* m_plot;
    ProgressLine* m_progress;
    QLabel* m_status;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QPushButton* m_close;
};

} // namespace earmark
