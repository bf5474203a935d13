#include "review/indexed_task.h"

#include "teaching/sound_index.h"
#include "workflows/prediction_cache.h"

#include <QFileInfo>

namespace earmark {
namespace {

bool isPrepared(const Project& project, const std::optional<ModelInfo>& model, IndexedTask::Needs needs)
{
    return std::ranges::all_of(project.recordings(), [&](const Recording& recording) {
        const bool hasIndex = needs == IndexedTask::Needs::Scores || isIndexed(recording, model);
        const bool hasScores = needs == IndexedTask::Needs::Index || !model || hasCachedScores(*model, recording);
        return (hasIndex && hasScores) || !QFileInfo::exists(recording.path);
    });
}

} // namespace

IndexedTask::IndexedTask(Indexer& indexer) : m_indexer(indexer)
{
    connect(&m_task, &BackgroundTask::progressed, this, &IndexedTask::progressed);
    connect(&m_task, &BackgroundTask::finished, this, [this](const QString& error) {
        // Work fails for want of what could not be indexed, which is then the better explanation.
        end(m_problem.isEmpty() ? error : m_problem);
    });
}

void IndexedTask::start(Needs needs, const QString& stage, Work work, ChildJob::Priority priority)
{
    m_stage = stage;
    m_work = std::move(work);
    m_priority = priority;
    m_problem.clear();
    if (m_indexing)
        index();
    else
        runWork(needs);
    emit stateChanged();
}

void IndexedTask::cancel()
{
    if (isRunning())
        end(tr("Cancelled."));
}

void IndexedTask::runWork(std::optional<Needs> needs)
{
    emit progressed(m_stage, 0);
    m_task.start([this, needs, work = m_work, path = m_indexer.document().project().path(),
                  model = m_indexer.predictions().model()](Reporter& reporter, const BackgroundTask::Post& post) {
        const Project project = Project::open(path);
        if (needs && !isPrepared(project, model, *needs)) {
            post([this] { index(); });
            return;
        }
        post([this, deliver = work(project, model, reporter)] {
            end(m_problem);
            deliver();
        });
    });
}

void IndexedTask::index()
{
    m_task.cancel();
    auto job = m_indexer.request(m_priority);
    releaseIndexer();
    m_indexing = std::move(job);
    emit progressed(tr("Indexing"), 0);
    connect(m_indexing.get(), &ChildJob::progressed, this, &IndexedTask::progressed);
    connect(m_indexing.get(), &ChildJob::finished, this, [this](const QStringList& errors) {
        m_problem = errors.value(0);
        releaseIndexer();
        runWork(std::nullopt);
    });
}

void IndexedTask::releaseIndexer()
{
    if (m_indexing)
        m_indexing->disconnect(this);
    m_indexing.reset();
}

void IndexedTask::end(const QString& problem)
{
    m_task.cancel();
    releaseIndexer();
    m_work = nullptr;
    m_problem = problem;
    emit stateChanged();
}

} // namespace earmark
