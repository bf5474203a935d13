#pragma once

#include "document/document.h"
#include "jobs/child_job.h"
#include "model/model_file.h"

#include <QThreadPool>

namespace earmark {

/// Keeps the document's prediction in step with its current recording and the project's active model.
class PredictionLoader : public QObject {
    Q_OBJECT

public:
    explicit PredictionLoader(Document& document, QObject* parent = nullptr);

    /// Not set if the project has no model, or one that cannot be read.
    const std::optional<ModelInfo>& model() const { return m_model; }

    /// Why the current recording has no prediction although the project has a model; usually empty.
    QString problem() const { return m_problem; }

    bool isWaiting() const { return m_isWaiting; }
    void cancel();

signals:
    void modelChanged();
    void stateChanged();
    void progressed(const QString& stage, double fractionDone);

private:
    void readModel();
    void load();
    void readFromCache();
    void startScoring();
    void scoringFinished(const QStringList& errors);
    void setState(bool isWaiting, const QString& problem = {});

    Document& m_document;
    std::optional<ModelInfo> m_model;
    QString m_problem;
    bool m_isWaiting = false;
    int m_request = 0; ///< Results of earlier requests are dropped
    ChildJob m_scoring;
    QThreadPool m_reader;
};

} // namespace earmark
