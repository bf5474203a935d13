#pragma once

#include "jobs/background_task.h"
#include "jobs/child_job.h"
#include "workspace/analysis_subject.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace earmark {

class ProgressLine;

/// What the pages of the analysis window have in common: controls above the content, computing when first shown or
/// stale, progress with Cancel, and an explanation in place of the content.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPage(AnalysisSubject& subject, QWidget* parent = nullptr);

    AnalysisSubject& subject() const { return m_subject; }

    /// Cancels its work, and computes again: now if it is visible, and otherwise when it is next shown.
    void invalidate();

    /// The same, but what it shows stays until the new result is there.
    void refresh();

    /// Cancels its work, if any. It then offers to compute again, and does so when it is next shown.
    void interrupt();

    /// Whether work is going on, or is about to start.
    bool isBusy() const;

    /// Empty while the content is shown.
    QString explanation() const;

    /// What `earmark analyze` needs in order to report what is chosen on this page.
    virtual QStringList reportOptions() const { return {}; }

protected:
    /// Ends in showContent() or explain(), usually by way of the run functions. An Error becomes the explanation.
    virtual void compute() = 0;

    /// Without a model, a page that needs one explains that, and compute() is not called.
    virtual bool needsModel() const { return true; }

    /// After each edit, undo or redo, and after a change by another program. The page keeps what it shows, and offers
    /// to compute again. With nothing to keep, it does so when it is next shown.
    virtual void followEdit();

    /// A row that stays when an explanation replaces the content. A label's & marks the key that goes to the control.
    void addControl(const QString& label, QWidget* control);
    void setContent(QWidget* content);

    /// It may be called while the work goes on, for a live plot.
    void showContent();
    void explain(const QString& text);

    // Each of these cancels the page's earlier work, and shows progress. An error becomes the explanation, and notes
    // appear below the content. The function that follows runs on the GUI thread after success, and may start more.
    void runInBackground(std::function<void(Reporter&, const BackgroundTask::Post&)> work,
                         std::function<void()> then = {});
    void runCommand(const QStringList& arguments, std::function<void(const QByteArray& output)> then);

    void showEvent(QShowEvent* event) override;

private:
    void computeIfStale();
    void cancelWork();
    void beginWork(std::function<void(const QByteArray&)> then);
    void endWork(const QStringList& errors, const QByteArray& output);
    void attempt(const std::function<void()>& step);
    void addNote(const QString& text);
    void offer(const QString& text);
    void showState();

    AnalysisSubject& m_subject;
    BackgroundTask m_task;
    ChildJob m_job;
    std::function<void(const QByteArray&)> m_then;
    bool m_isStale = true;
    bool m_isDue = false;
    bool m_keepsContent = false;
    QStringList m_noteTexts;
    QHBoxLayout* m_controls;
    QStackedWidget* m_stack;
    QLabel* m_explanation;
    QLabel* m_notes;
    QLabel* m_offer;
    ProgressLine* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_again;
};

} // namespace earmark
