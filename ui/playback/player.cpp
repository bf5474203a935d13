#include "playback/player.h"

#include "base/error.h"
#include "playback/device_output.h"

namespace earmark {
namespace {

constexpr int clockMilliseconds = 16;

// The feeder of a stopped run may still wait for its samples to be decoded.
constexpr int mostThreads = 32;

} // namespace

Player::Player(QObject* parent) : QObject(parent)
{
    m_threads.setMaxThreadCount(mostThreads);
    connect(&m_clockTimer, &QTimer::timeout, this, &Player::readClock);
}

Player::~Player()
{
    if (m_stream)
        m_stream->stop();
}

void Player::play(std::shared_ptr<SampleSource> source, const PlayRequest& request)
{
    stop();
    try {
        m_output = DeviceOutput::open();
    } catch (const Error& error) {
        emit failed(error.message());
        return;
    }
    m_stream = std::make_shared<PlaybackStream>(std::move(source), request, m_output->sampleRate());
    m_threads.start([stream = m_stream] { stream->feed(); });
    m_output->play(m_stream);
    m_position = request.first;
    m_clockTimer.start(clockMilliseconds);
    emit playingChanged();
    emit positionChanged();
}

void Player::stop()
{
    if (!isPlaying())
        return;
    m_stream->stop();
    m_stream.reset();
    m_output.reset();
    m_position.reset();
    m_clockTimer.stop();
    emit playingChanged();
    emit positionChanged();
}

void Player::adjust(const PlayRequest& request)
{
    if (isPlaying())
        m_stream->adjust(request);
}

void Player::readClock()
{
    if (!m_stream->isStopped()) {
        m_position = m_stream->positionAfter(m_output->heardSamples());
        emit positionChanged();
        return;
    }
    const QString failure = m_stream->failure();
    stop();
    if (!failure.isEmpty())
        emit failed(failure);
}

} // namespace earmark
