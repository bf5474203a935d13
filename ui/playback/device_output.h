#pragma once

#include "playback/playback_stream.h"

#include <QAudioDevice>
#include <QAudioFormat>
#include <QObject>

#include <atomic>

class QAudioSink;
class QTimer;

namespace earmark {

/// Carries one stream to the system's default output, and keeps the playback clock. It works on a thread that all
/// outputs share, so that a busy window cannot interrupt the sound.
class DeviceOutput : public QObject {
    Q_OBJECT

public:
    /// Throws an Error if there is no device. Releasing the output silences it.
    static std::shared_ptr<DeviceOutput> open();
    ~DeviceOutput() override;

    int sampleRate() const { return m_format.sampleRate(); }

    /// Returns at once. Stops the stream when its last sample has sounded, or the device fails.
    void play(std::shared_ptr<PlaybackStream> stream);

    /// How many samples have sounded. Thread-safe.
    std::int64_t heardSamples() const { return m_heard; }

private:
    DeviceOutput();

    void startSink();
    void serveSink();
    void advanceClock();
    void topUp();

    QAudioDevice m_device;
    QAudioFormat m_format;
    std::shared_ptr<PlaybackStream> m_stream;
    QTimer* m_timer;
    QAudioSink* m_sink = nullptr;
    QIODevice* m_input = nullptr;
    std::int64_t m_written = 0;
    std::int64_t m_trailingSilence = 0;
    std::atomic<std::int64_t> m_heard = 0;
};

} // namespace earmark
