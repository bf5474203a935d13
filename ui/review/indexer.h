#pragma once

#include "review/prediction_loader.h"

namespace earmark {

/// Runs `earmark index` once for all who wait for it.
class Indexer : public QObject {
    Q_OBJECT

public:
    Indexer(Document& document, const PredictionLoader& predictions);

    Document& document() const { return m_document; }
    const PredictionLoader& predictions() const { return m_predictions; }

    /// Starts the command unless it is running. It is cancelled when nobody holds the job any more.
    std::shared_ptr<ChildJob> request(ChildJob::Priority priority);

private:
    void start(ChildJob& job) const;

    Document& m_document;
    const PredictionLoader& m_predictions;
    std::weak_ptr<ChildJob> m_job;
    ChildJob::Priority m_priority = ChildJob::Priority::Normal;
};

} // namespace earmark
