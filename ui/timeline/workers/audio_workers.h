#pragma once

#include "audio/sample_source.h"
#include "spectral/spectrogram.h"

#include <QObject>
#include <QThreadPool>

namespace earmark {

/// Threads that turn samples into something to draw, and give way to the GUI thread. For the GUI thread only.
/// The destructor waits for them, so drop the jobs before.
class AudioWorkers : public QObject {
    Q_OBJECT

public:
    /// Dropping it stops the work at its next read, and nothing is delivered.
    using Job = std::shared_ptr<void>;

    /// Work runs on a worker, and what it returns then runs on the GUI thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const SampleReader&)>;

    explicit AudioWorkers(int threads);

    [[nodiscard]] Job start(const std::shared_ptr<SampleSource>& source, const Work& work, int priority = 0);

signals:
    void failed(const QString& message);

private:
    void run(SampleSource& source, const Work& work, const std::weak_ptr<void>& job);

    QThreadPool m_threads;
};

} // namespace earmark
