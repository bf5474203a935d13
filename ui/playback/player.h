#pragma once

#include "playback/playback_stream.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <optional>

namespace earmark {

class DeviceOutput;

/// Plays a part of a recording. Qt Multimedia is first used by play(), and only the destructor waits for a thread:
/// abandon the source before, if it may still be decoding.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    /// Replaces whatever is playing.
    void play(std::shared_ptr<SampleSource> source, const PlayRequest& request);
    void stop();

    /// While playing, goes on from the same place with all of the request except its span and its first sample.
    void adjust(const PlayRequest& request);

    bool isPlaying() const { return m_position.has_value(); }

    /// The sample that sounds now, while playing.
    std::optional<std::int64_t> position() const { return m_position; }

signals:
    void playingChanged();
    void positionChanged();
    void failed(const QString& message);

private:
    void readClock();

    std::shared_ptr<PlaybackStream> m_stream;
    std::shared_ptr<DeviceOutput> m_output;
    std::optional<std::int64_t> m_position;
    QTimer m_clockTimer;
    QThreadPool m_threads;
};

} // namespace earmark
