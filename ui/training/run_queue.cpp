#include "training/run_queue.h"

#include "runs/model_list.h"
#include "runs/run_files.h"

namespace earmark {

RunQueue::RunQueue(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&m_job, &ChildJob::finished, this, &RunQueue::finish);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) {
        m_reports[m_current].notes.append(note);
        emit changed();
    });
}

void RunQueue::add(const QString& modelPath)
{
    m_reports.remove(modelPath);
    m_waiting.append(modelPath);
    startNext();
}

void RunQueue::forget(const QString& modelPath)
{
    m_reports.remove(modelPath);
    m_waiting.removeAll(modelPath);
    emit changed();
}

void RunQueue::stop()
{
    m_job.stop();
    emit changed();
}

void RunQueue::kill()
{
    if (!m_job.isRunning())
        return;
    m_job.cancel();
    finish({}, {});
}

void RunQueue::clearWaiting()
{
    m_waiting.clear();
    emit changed();
}

void RunQueue::startNext()
{
    while (m_current.isEmpty() && !m_waiting.isEmpty()) {
        const RunFiles files(m_waiting.takeFirst());
        const RunStatus status = runStatus(files.model);
        // Another window or a command may have taken the run meanwhile.
        if (status != RunStatus::Queued && status != RunStatus::Unfinished)
            continue;
        m_current = files.model;
        emit started(m_current);
        m_job.start(
            QStringList{"train", m_document.project().path(), "-o", files.model} +
            (status == RunStatus::Queued ? QStringList{"--settings", files.settings} : QStringList{"--resume"}));
    }
    emit changed();
}

void RunQueue::finish(const QStringList& errors, const QByteArray& output)
{
    const QString path = std::exchange(m_current, {});
    const bool hasFailed = !errors.isEmpty();
    m_reports[path].failure = errors.join('\n');
    m_document.refresh();
    emit ended(path, hasFailed ? errors.join('\n') : QString::fromUtf8(output).trimmed(), hasFailed);
    startNext();
}

} // namespace earmark
