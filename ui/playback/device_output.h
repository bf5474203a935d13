#pragma once

#include "playback/playback_stream.h"

#include <QAudioDevice>
#include <QAudioFormat>
#include <QCoreApplication>

#include <atomic>

class QAudioSink;

namespace earmark {

/// Carries one stream to the system's default output, and keeps the playback clock.
class DeviceOutput {
    Q_DECLARE_TR_FUNCTIONS(DeviceOutput)

public:
    /// Throws an Error if there is no device.
    DeviceOutput();

    int sampleRate() const { return m_format.sampleRate(); }

    /// Returns when the stream is stopped, which it does itself once the last sample has sounded. It needs its own
    /// thread, so that a busy window cannot interrupt the sound.
    void play(PlaybackStream& stream);

    /// How many samples have sounded. Thread-safe.
    std::int64_t heardSamples() const { return m_heard; }

private:
    void advanceClock(const QAudioSink& sink);
    void topUp(const QAudioSink& sink, QIODevice& input, PlaybackStream& stream);

    QAudioDevice m_device;
    QAudioFormat m_format;
    std::int64_t m_written = 0;
    std::int64_t m_trailingSilence = 0;
    std::atomic<std::int64_t> m_heard = 0;
};

} // namespace earmark
