#pragma once

#include "training/run_queue.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace earmark {

class NewRunPage;
class ProgressLine;
class RunsPage;

/// Joins the page that sets runs up, the list of them, and the state of the one that is going.
/// Labelling goes on beside it, and closing it leaves the runs going.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    explicit TrainingDialog(Document& document, QWidget* parent = nullptr);

    bool isTraining() const { return !m_queue.current().isEmpty(); }
    void showNewRun();
    void showRuns();

    /// Asks if a run is going, and waits while it saves its work. Returns whether the window may close.
    bool stopForClosing();

signals:
    void stateChanged();
    void analysisWanted(const QString& modelPath);
    void pseudoLabelsWanted(const QString& modelPath);

private:
    void connectPages();
    void connectQueue();
    void showPage(QWidget* page);
    void showEnd(const QString& modelPath, const QString& message, bool hasFailed);
    void showState();
    QString activity() const;

    RunQueue m_queue;
    QString m_stage;
    QString m_lastMessage;
    NewRunPage* m_newRun;
    RunsPage* m_runs;
    QTabWidget* m_tabs;
    ProgressLine* m_progress;
    QLabel* m_status;
    QPushButton* m_stop;
};

} // namespace earmark
