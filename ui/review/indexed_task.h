#pragma once

#include "jobs/background_task.h"
#include "review/indexer.h"

namespace earmark {

/// Work on another thread that reads the index or the active model's scores. What is missing is prepared first.
class IndexedTask : public QObject {
    Q_OBJECT

public:
    enum class Needs { Index, Scores, Both };

    /// The work runs on a worker with a connection of its own, and what it returns then runs on the GUI thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const Project&, const std::optional<ModelInfo>&, Reporter&)>;

    explicit IndexedTask(Indexer& indexer);

    /// Cancels the work that is still running, if any. The stage names the work for a progress line.
    void start(Needs needs, const QString& stage, Work work, ChildJob::Priority priority = ChildJob::Priority::Normal);
    void cancel();
    bool isRunning() const { return m_work != nullptr; }

    /// Why the last work failed, or which recording it had to do without; usually empty.
    QString problem() const { return m_problem; }

signals:
    void stateChanged();
    void progressed(const QString& stage, double fractionDone);

private:
    /// Turns to the indexer instead if something is needed that is missing.
    void runWork(std::optional<Needs> needs);
    void index();
    void releaseIndexer();
    void end(const QString& problem);

    Indexer& m_indexer;
    BackgroundTask m_task;
    std::shared_ptr<ChildJob> m_indexing;
    QString m_stage;
    Work m_work;
    ChildJob::Priority m_priority = ChildJob::Priority::Normal;
    QString m_problem;
};

} // namespace earmark
