#pragma once

#include "jobs/child_job.h"
#include "workspace/analysis_subject.h"

#include <QMainWindow>

class QComboBox;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace earmark {

class ModelChooser;
class ProgressLine;

/// The choice of a model and a split, and the pages that are about them. It stands beside the project's window.
class AnalysisWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit AnalysisWindow(Document& document);
    ~AnalysisWindow() override;

    AnalysisSubject& subject() { return m_subject; }
    const ModelChooser& models() const { return *m_models; }

    template <typename Page>
    void addPage(const QString& title)
    {
        addPage(title, new Page(m_subject));
    }

    void addPage(const QString& title, QWidget* page);

    /// Returns the page, or null if none has that title.
    QWidget* showPage(const QString& title);

    /// Comes to the front. Without a path it keeps its model, or takes the active one.
    void present(const QString& modelPath = {});

signals:
    void timelineWanted();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QLayout* makeChoices();
    void buildStatusBar();
    void followChoices();
    void exportReport();
    void showReportState();
    void followReport(const QStringList& errors, const QByteArray& output);

    AnalysisSubject m_subject;
    ChildJob m_report;
    QString m_reportPath;
    ModelChooser* m_models;
    QComboBox* m_splits;
    QListWidget* m_titles;
    QStackedWidget* m_pages;
    QPushButton* m_export;
    ProgressLine* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_open;
};

} // namespace earmark
