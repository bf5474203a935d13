#include "base/ordered_tasks.h"

namespace earmark {

OrderedTasks::OrderedTasks(int threads)
{
    m_pool.setMaxThreadCount(threads);
    m_pool.setExpiryTimeout(-1);
}

OrderedTasks::~OrderedTasks()
{
    m_pool.clear();
}

void OrderedTasks::submit(std::function<Continuation()> task)
{
    const auto packaged = std::make_shared<std::packaged_task<Continuation()>>(std::move(task));
    m_pending.push_back(packaged->get_future());
    m_pool.start([packaged] { (*packaged)(); });
    while (std::ssize(m_pending) > 2 * m_pool.maxThreadCount())
        continueOldest();
}

void OrderedTasks::finish()
{
    while (!m_pending.empty())
        continueOldest();
}

void OrderedTasks::continueOldest()
{
    auto oldest = std::move(m_pending.front());
    m_pending.pop_front();
    oldest.get()();
}

} // namespace earmark
