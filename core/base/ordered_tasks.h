#pragma once

#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>

namespace earmark {

/// Runs tasks on worker threads, and what follows from each on the calling thread, in the order of submission.
/// Only a few tasks wait at any time, which bounds their memory.
class OrderedTasks {
public:
    using Continuation = std::function<void()>;

    explicit OrderedTasks(int threads = QThread::idealThreadCount());

    /// Drops the tasks that have not started, and waits for the others.
    ~OrderedTasks();

    /// May run continuations of earlier tasks, and throws what those tasks or continuations throw.
    void submit(std::function<Continuation()> task);

    void finish();

private:
    void continueOldest();

    std::deque<std::future<Continuation>> m_pending;
    QThreadPool m_pool;
};

} // namespace earmark
