#include "review/prediction_loader.h"

#include "base/error.h"
#include "workflows/prediction_cache.h"

namespace earmark {
namespace {

// The recordings after the current one are scored with it, so that stepping through the list does not wait.
constexpr int mostRecordingsAhead = 20;
constexpr double mostSecondsAhead = 600;

} // namespace

PredictionLoader::PredictionLoader(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::currentRecordingChanged, this, &PredictionLoader::load);
    connect(&document, &Document::classesChanged, this, &PredictionLoader::load);
    connect(&document, &Document::projectChangedOutside, this, &PredictionLoader::readModel);
    connect(&m_scoring, &ChildJob::finished, this, &PredictionLoader::scoringFinished);
    connect(&m_scoring, &ChildJob::progressed, this, [this](const QString& stage, double fraction) {
        if (m_isWaiting && hasCachedScores(*m_model, *m_document.recording()))
            readFromCache();
        else if (m_isWaiting)
            emit progressed(stage, fraction);
    });
    readModel();
}

void PredictionLoader::setState(bool isWaiting, const QString& problem)
{
    m_isWaiting = isWaiting;
    m_problem = problem;
    if (!problem.isEmpty())
        m_document.setPrediction({});
    emit stateChanged();
}

void PredictionLoader::cancel()
{
    m_scoring.cancel();
    setState(false, tr("Detection was cancelled. It starts again when you come back to this recording."));
}

void PredictionLoader::readModel()
{
    const auto identity = [this] { return m_model ? toJson(*m_model) : QJsonObject(); };
    const QJsonObject before = identity();
    const QByteArray encoderBefore = m_model ? m_model->encoderChecksum : QByteArray();
    m_model.reset();
    QString unreadable;
    try {
        if (!m_document.activeModelPath().isEmpty())
            m_model = readModelInfo(m_document.activeModelPath());
    } catch (const Error& error) {
        unreadable = error.message();
    }

    if (identity() != before) {
        m_scoring.cancel();
        // Between a model and its quick update, the lanes do not go blank.
        if (!m_model || m_model->encoderChecksum != encoderBefore)
            m_document.setPrediction({});
        load();
        emit modelChanged();
    } else if (!m_problem.isEmpty()) {
        load();
    }
    if (!m_model)
        setState(false, unreadable);
}

void PredictionLoader::load()
{
    ++m_request;
    if (!m_model)
        return;
    if (m_document.recording() == nullptr) {
        m_scoring.cancel();
        setState(false);
    } else if (hasCachedScores(*m_model, *m_document.recording())) {
        readFromCache();
    } else {
        startScoring();
    }
}

void PredictionLoader::readFromCache()
{
    setState(false);
    m_reader.start([this, request = m_request, model = *m_model, recording = *m_document.recording(),
                    classes = m_document.classes()] {
        QMetaObject::invokeMethod(this, [this, request, prediction = cachedPrediction(model, recording, classes)] {
            if (request == m_request && prediction)
                m_document.setPrediction(*prediction);
        });
    });
}

void PredictionLoader::startScoring()
{
    const Recording* current = m_document.recording();
    const Recording* end = m_document.recordings().data() + m_document.recordings().size();
    QStringList arguments = {"predict", m_document.project().path(), "--recording", current->path};
    double secondsAhead = 0;
    for (const Recording* next = current + 1; next != end && next - current <= mostRecordingsAhead; ++next) {
        secondsAhead += next->duration();
        if (secondsAhead <= mostSecondsAhead)
            arguments << "--recording" << next->path;
    }
    setState(true);
    emit progressed(tr("Loading the model"), 0);
    m_scoring.start(arguments);
}

void PredictionLoader::scoringFinished(const QStringList& errors)
{
    if (!m_isWaiting)
        return;
    if (hasCachedScores(*m_model, *m_document.recording()))
        readFromCache();
    else
        setState(false, errors.value(0, tr("The model has changed on disk.")));
}

} // namespace earmark
