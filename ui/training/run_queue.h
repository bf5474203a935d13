#pragma once

#include "document/document.h"
#include "jobs/child_job.h"

namespace earmark {

/// Works through runs one after another. A run is named by its model's path, and all that it needs is in its files.
class RunQueue : public QObject {
    Q_OBJECT

public:
    /// What a run has said since this window last started it.
    struct Report {
        QString failure;
        QStringList notes;
    };

    explicit RunQueue(Document& document, QObject* parent = nullptr);

    /// When its turn comes the run starts from its settings file, or goes on from its checkpoint.
    void add(const QString& modelPath);
    void forget(const QString& modelPath);

    /// The current run saves its checkpoint and its best model, and the next one starts.
    void stop();

    /// The current run ends at once, and keeps its last checkpoint.
    void kill();

    /// The waiting runs keep their files.
    void clearWaiting();

    /// Empty if there is none.
    QString current() const { return m_current; }
    const QStringList& waiting() const { return m_waiting; }
    Report reportOf(const QString& modelPath) const { return m_reports.value(modelPath); }

    /// For the progress of the current run.
    const ChildJob& job() const { return m_job; }

signals:
    void changed();
    void started(const QString& modelPath);
    void ended(const QString& modelPath, const QString& message, bool hasFailed);

private:
    void startNext();
    void finish(const QStringList& errors, const QByteArray& output);

    Document& m_document;
    ChildJob m_job;
    QString m_current;
    QStringList m_waiting;
    QMap<QString, Report> m_reports;
};

} // namespace earmark
