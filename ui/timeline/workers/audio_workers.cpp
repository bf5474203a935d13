#include "timeline/workers/audio_workers.h"

#include "base/error.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace earmark {
namespace {

// A job that waits for the decoder notices this soon that it was dropped, and frees its thread.
constexpr std::chrono::milliseconds patience{10};

/// On Linux, Qt's low priority does nothing, while each thread has a niceness of its own.
void giveWayToOtherThreads()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

} // namespace

AudioWorkers::AudioWorkers(int threads)
{
    m_threads.setMaxThreadCount(threads);
    m_threads.setThreadPriority(QThread::LowPriority);
}

AudioWorkers::Job AudioWorkers::start(const std::shared_ptr<SampleSource>& source, const Work& work, int priority)
{
    Job job = std::make_shared<char>();
    m_threads.start([this, source, work, watched = std::weak_ptr(job)] { run(*source, work, watched); }, priority);
    return job;
}

void AudioWorkers::run(SampleSource& source, const Work& work, const std::weak_ptr<void>& job)
{
    giveWayToOtherThreads();
    const auto read = [&](std::int64_t first, std::span<float> samples) {
        do {
            if (job.expired())
                throw Cancelled();
        } while (!source.waitUntilDecoded(first + std::ssize(samples), patience));
        source.read(first, samples);
    };
    Delivery result;
    try {
        result = work(read);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        result = [this, message = error.message()] { emit failed(message); };
    }
    QMetaObject::invokeMethod(this, [job, deliver = std::move(result)] {
        if (!job.expired())
            deliver();
    });
}

} // namespace earmark
