#include "jobs/background_task.h"

#include "base/error.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <mutex>

namespace earmark {
namespace {

/// New work must not queue behind cancelled work that has not noticed yet. The application waits for all of it.
QThreadPool& threads()
{
    constexpr int mostThreads = 64;
    static QPointer<QThreadPool> pool;
    if (pool == nullptr) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(mostThreads);
    }
    return *pool;
}

} // namespace

/// What the work and its task share. It may outlive the task.
class BackgroundTask::Run : public Reporter, public std::enable_shared_from_this<Run> {
public:
    explicit Run(BackgroundTask& task) : m_task(&task) {}

    void abandon()
    {
        const std::scoped_lock lock(m_mutex);
        m_task = nullptr;
    }

    void post(std::function<void(BackgroundTask&)> function)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_task == nullptr)
            return;
        QMetaObject::invokeMethod(
            m_task,
            [run = shared_from_this(), call = std::move(function)] {
                if (run->m_task != nullptr)
                    call(*run->m_task);
            },
            Qt::QueuedConnection);
    }

    bool wantsStop() const override
    {
        const std::scoped_lock lock(m_mutex);
        return m_task == nullptr;
    }

    // One report at a time is on its way, so that a tight loop cannot flood the window.
    void progress(const QString& stage, double fractionDone) override
    {
        if (wantsStop())
            throw Cancelled();
        if (!exchangeProgress(Progress{stage, fractionDone})) {
            post([this](BackgroundTask& task) {
                const Progress latest = *exchangeProgress({});
                emit task.progressed(latest.first, latest.second);
            });
        }
    }

    void note(const QString& text) override
    {
        post([text](BackgroundTask& task) { emit task.noted(text); });
    }

    void failure(const QString& message) override { note(message); }

private:
    using Progress = std::pair<QString, double>;

    std::optional<Progress> exchangeProgress(std::optional<Progress> progress)
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_progress, std::move(progress));
    }

    mutable std::mutex m_mutex;
    BackgroundTask* m_task; ///< Written only on the task's own thread
    std::optional<Progress> m_progress;
};

void BackgroundTask::start(std::function<void(Reporter&, const Post&)> work)
{
    cancel();
    m_run = std::make_shared<Run>(*this);
    threads().start([run = m_run, job = std::move(work)] {
        QString error;
        try {
            job(*run, [run](std::function<void()> function) {
                run->post([call = std::move(function)](BackgroundTask&) { call(); });
            });
        } catch (const std::bad_alloc&) {
            error = tr("There is not enough memory.");
        } catch (const std::exception& failure) {
            error = QString::fromUtf8(failure.what());
        }
        run->post([error](BackgroundTask& task) {
            task.cancel();
            emit task.finished(error);
        });
    });
}

void BackgroundTask::cancel()
{
    if (isRunning())
        std::exchange(m_run, nullptr)->abandon();
}

} // namespace earmark
