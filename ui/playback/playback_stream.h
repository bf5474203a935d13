#pragma once

#include "audio/sample_source.h"
#include "playback/amplifier.h"
#include "playback/play_request.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace earmark {

/// The samples of one run of playback at a device's rate, in a bounded buffer between two threads. Thread-safe.
class PlaybackStream {
public:
    PlaybackStream(std::shared_ptr<SampleSource> source, const PlayRequest& request, int outputRate);

    /// Fills the buffer until a failure or stop(). It reads the file and waits, so it needs its own thread.
    void feed();

    /// Never reads or waits: returns how many samples were ready.
    std::size_t take(std::span<float> samples);

    /// Goes on from the last sample taken, with all of the request except its span and its first sample.
    void adjust(PlayRequest request);

    /// Everything has been taken, and no more will come.
    bool isExhausted() const;

    /// Returns at once. A reason makes it a failure.
    void stop(const QString& reason = {});
    bool isStopped() const;
    QString failure() const;

    /// The sample of the recording that sounds after so many samples of output.
    std::int64_t positionAfter(std::int64_t outputSamples) const;

private:
    /// A stretch of the output between two adjustments.
    struct Leg {
        std::int64_t outputStart = 0;
        PlayRequest request;
    };

    void feedLeg(const PlayRequest& request, std::size_t legCount);
    bool append(const std::vector<float>& samples, std::size_t legCount, bool isLast);
    std::int64_t positionIn(const Leg& leg, std::int64_t outputSamples) const;

    std::shared_ptr<SampleSource> m_source;
    int m_outputRate;

    mutable std::mutex m_mutex; ///< Guards the members below
    std::condition_variable m_feederWakes;
    std::vector<Leg> m_legs;
    std::deque<float> m_buffer;
    Amplifier m_amplifier;
    std::int64_t m_taken = 0;
    bool m_isComplete = false;
    bool m_isStopped = false;
    QString m_failure;
};

} // namespace earmark
