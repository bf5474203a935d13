#include "embedding/workers.h"

#include <algorithm>
#include <atomic>
#include <latch>
#include <memory>

namespace earmark {
namespace {

/// A thread that begins late may hold this after the loop is over. It then finds no part, and never touches `work`.
struct Loop {
    Loop(int partCount, const std::function<void(int)>& doPart) : parts(partCount), work(doPart), finished(partCount) {}

    void join(const Workers::Progress& progress)
    {
        for (int part = next++; part < parts; part = next++) {
            try {
                if (!hasFailed) {
                    work(part);
                    if (progress)
                        progress((part + 1.0) / parts);
                }
            } catch (...) {
                if (!hasFailed.exchange(true))
                    failure = std::current_exception();
            }
            finished.count_down();
        }
    }

    int parts;
    const std::function<void(int)>& work;
    std::atomic<int> next = 0;
    std::latch finished;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
};

} // namespace

Workers::Workers(int threads) : m_threads(threads > 0 ? threads : QThread::idealThreadCount())
{
    m_pool.setMaxThreadCount(std::max(1, m_threads - 1));
}

void Workers::forEach(int parts, const std::function<void(int)>& work, const Progress& progress)
{
    const auto loop = std::make_shared<Loop>(parts, work);
    for (int thread = 1; thread < std::min(m_threads, parts); ++thread)
        m_pool.start([loop] { loop->join({}); });
    loop->join(progress);
    // wait() may end inside the C++ library, where the thread sanitizer cannot see it.
    while (!loop->finished.try_wait())
        loop->finished.wait();
    if (loop->failure)
        std::rethrow_exception(loop->failure);
}

void Workers::forRanges(int count, int rangeLength, const std::function<void(int, int)>& work, const Progress& progress)
{
    forEach((count + rangeLength - 1) / rangeLength,
            [&](int part) { work(part * rangeLength, std::min(count, (part + 1) * rangeLength)); }, progress);
}

Workers::Progress stageOf(const Workers::Progress& whole, double start, double end)
{
    if (!whole)
        return {};
    return [=](double fraction) { whole(start + fraction * (end - start)); };
}

} // namespace earmark
