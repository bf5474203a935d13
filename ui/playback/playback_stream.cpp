#include "playback/playback_stream.h"

#include "base/error.h"
#include "playback/fades.h"
#include "playback/span_reader.h"
#include "playback/speed_changer.h"

#include <utility>

namespace earmark {
namespace {

constexpr double heardSecondsPerRead = 0.05;
constexpr int bufferedSeconds = 1;

} // namespace

PlaybackStream::PlaybackStream(std::shared_ptr<SampleSource> source, const PlayRequest& request, int outputRate)
    : m_source(std::move(source)),
      m_outputRate(outputRate),
      m_legs{{0, request}},
      m_amplifier(outputRate, request.gainDecibels)
{
}

void PlaybackStream::feed()
{
    try {
        while (true) {
            std::unique_lock lock(m_mutex);
            m_feederWakes.wait(lock, [this] { return m_isStopped || !m_isComplete; });
            if (m_isStopped)
                return;
            const PlayRequest request = m_legs.back().request;
            const std::size_t legCount = m_legs.size();
            lock.unlock();
            feedLeg(request, legCount);
        }
    } catch (const Cancelled&) {
        stop();
    } catch (const Error& error) {
        stop(error.message());
    }
}

void PlaybackStream::feedLeg(const PlayRequest& request, std::size_t legCount)
{
    SpanReader reader(*m_source, request);
    SpeedChanger changer(m_source->sampleRate(), m_outputRate, request);
    const auto samplesPerRead = 1 + std::llround(heardSecondsPerRead * request.speed() * m_source->sampleRate());
    while (true) {
        const std::vector<float> input = reader.read(samplesPerRead);
        if (!append(changer.process(input), legCount, input.empty()))
            return;
    }
}

/// Returns whether more of this leg is wanted.
bool PlaybackStream::append(const std::vector<float>& samples, std::size_t legCount, bool isLast)
{
    std::unique_lock lock(m_mutex);
    const auto isStale = [&] { return m_isStopped || m_legs.size() != legCount; };
    m_feederWakes.wait(lock, [&] { return isStale() || std::ssize(m_buffer) < bufferedSeconds * m_outputRate; });
    if (isStale())
        return false;
    m_buffer.insert(m_buffer.end(), samples.begin(), samples.end());
    m_isComplete = isLast;
    return !isLast;
}

std::size_t PlaybackStream::take(std::span<float> samples)
{
    const std::scoped_lock lock(m_mutex);
    // What stays behind lets the amplifier see a peak coming, and an adjustment fade out.
    const std::size_t seen = std::min(samples.size() + m_amplifier.lookAhead(), m_buffer.size());
    const std::size_t held = m_isComplete ? 0 : std::min(m_amplifier.lookAhead(), seen);
    samples = samples.first(std::min(samples.size(), seen - held));
    m_amplifier.apply(std::vector(m_buffer.begin(), m_buffer.begin() + static_cast<std::ptrdiff_t>(seen)), samples);
    m_buffer.erase(m_buffer.begin(), m_buffer.begin() + std::ssize(samples));
    m_taken += std::ssize(samples);
    m_feederWakes.notify_one();
    return samples.size();
}

void PlaybackStream::adjust(PlayRequest request)
{
    const std::scoped_lock lock(m_mutex);
    const Leg current = m_legs.back();
    m_amplifier.setGain(request.gainDecibels);
    request.gainDecibels = current.request.gainDecibels;
    request.span = current.request.span;
    request.first = current.request.first;
    if (request == current.request || (m_isComplete && m_buffer.empty()))
        return;

    // An earlier adjustment's fade may still be in the buffer, and stays.
    const std::int64_t fadeLength = std::llround(fadeSeconds * m_outputRate);
    const std::int64_t kept = std::min(std::ssize(m_buffer), std::max(fadeLength, current.outputStart - m_taken));
    m_buffer.resize(kept);
    for (std::int64_t index = std::max<std::int64_t>(current.outputStart - m_taken, 0); index < kept; ++index)
        m_buffer[index] *= fadeLevel(kept - 1 - index, fadeLength);

    request.first = positionIn(current, m_taken + kept);
    m_legs.push_back({m_taken + kept, request});
    m_isComplete = false;
    m_feederWakes.notify_one();
}

bool PlaybackStream::isExhausted() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isComplete && m_buffer.empty();
}

void PlaybackStream::stop(const QString& reason)
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_isStopped, true))
        m_failure = reason;
    m_feederWakes.notify_one();
}

bool PlaybackStream::isStopped() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isStopped;
}

QString PlaybackStream::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

std::int64_t PlaybackStream::positionAfter(std::int64_t outputSamples) const
{
    const std::scoped_lock lock(m_mutex);
    const auto later = std::ranges::upper_bound(m_legs, outputSamples, {}, &Leg::outputStart);
    return positionIn(*std::prev(later), outputSamples);
}

std::int64_t PlaybackStream::positionIn(const Leg& leg, std::int64_t outputSamples) const
{
    const PlayRequest& request = leg.request;
    const double step = request.speed() * m_source->sampleRate() / m_outputRate;
    const std::int64_t position =
        request.first + std::llround(static_cast<double>(outputSamples - leg.outputStart) * step);
    if (request.loops && !request.span.isEmpty())
        return request.span.start + (position - request.span.start) % request.span.length();
    return std::min(position, request.span.end);
}

} // namespace earmark
