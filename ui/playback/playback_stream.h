#pragma once

#include "audio/sample_source.h"
#include "base/span.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace earmark {

struct PlayRequest {
    SampleSpan span;
    std::int64_t first = 0; ///< Where the first pass starts, inside the span
    bool loops = false;
};

/// The samples of one run of playback at a device's rate, in a bounded buffer between two threads.
class PlaybackStream {
public:
    PlaybackStream(std::shared_ptr<SampleSource> source, PlayRequest request, int outputRate);

    /// Fills the buffer until the end, a failure or stop(). It reads the file and waits, so it needs its own thread.
    void feed();

    /// Never reads or waits: returns how many samples were ready.
    std::size_t take(std::span<float> samples);

    /// Everything has been taken, and no more will come.
    bool isExhausted() const;

    /// Returns at once. A reason makes it a failure.
    void stop(const QString& reason = {});
    bool isStopped() const;
    QString failure() const;

    /// The sample of the recording that sounds after so many samples of output.
    std::int64_t positionAfter(std::int64_t outputSamples) const;

private:
    bool append(const std::vector<float>& samples);

    std::shared_ptr<SampleSource> m_source;
    PlayRequest m_request;
    int m_outputRate;

    mutable std::mutex m_mutex;
    std::condition_variable m_hasRoom;
    std::deque<float> m_buffer;
    bool m_isComplete = false;
    bool m_isStopped = false;
    QString m_failure;
};

} // namespace earmark
