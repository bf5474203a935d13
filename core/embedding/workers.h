#pragma once

#include <QThreadPool>

#include <functional>

namespace earmark {

/// Shares loops, even very short ones, among threads, the calling one included. It never waits for a thread
/// that has not begun, so a busy machine slows it down no more than it must.
class Workers {
public:
    /// Takes the fraction done, on the calling thread. It may throw to cancel.
    using Progress = std::function<void(double)>;

    /// 0 stands for a thread on each core.
    explicit Workers(int threads = 0);

    /// Returns when all parts are done. If one throws, the parts not yet begun are dropped and this throws the same.
    void forEach(int parts, const std::function<void(int part)>& work, const Progress& progress = {});

    /// The ranges do not depend on the number of threads.
    void forRanges(int count, int rangeLength, const std::function<void(int first, int end)>& work,
                   const Progress& progress = {});

private:
    int m_threads;
    QThreadPool m_pool;
};

/// Reports the progress of one stage as that from `start` to `end` of the whole.
Workers::Progress stageOf(const Workers::Progress& whole, double start, double end);

} // namespace earmark
