#include "review/indexer.h"

namespace earmark {

Indexer::Indexer(Document& document, const PredictionLoader& predictions)
    : m_document(document), m_predictions(predictions)
{
    connect(&predictions, &PredictionLoader::modelChanged, this, [this] {
        if (const auto job = m_job.lock(); job && job->isRunning())
            start(*job);
    });
}

std::shared_ptr<ChildJob> Indexer::request(ChildJob::Priority priority)
{
    auto job = m_job.lock();
    if (!job) {
        // The last holder may let go in answer to one of the job's signals.
        job = std::shared_ptr<ChildJob>(new ChildJob, [](ChildJob* dropped) {
            dropped->cancel();
            dropped->deleteLater();
        });
        m_job = job;
    }
    // A process cannot take its priority back, but a new one goes on where it was.
    if (!job->isRunning() || (priority == ChildJob::Priority::Normal && m_priority != priority)) {
        m_priority = priority;
        start(*job);
    }
    return job;
}

void Indexer::start(ChildJob& job) const
{
    job.start({"index", m_document.project().path()}, m_priority);
}

} // namespace earmark
