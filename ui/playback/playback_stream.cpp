#include "playback/playback_stream.h"

#include "audio/resampler.h"
#include "base/error.h"

#include <utility>

namespace earmark {
namespace {

constexpr std::int64_t samplesPerRead = 4096;
constexpr int bufferedSeconds = 1;

} // namespace

PlaybackStream::PlaybackStream(std::shared_ptr<SampleSource> source, PlayRequest request, int outputRate)
    : m_source(std::move(source)), m_request(request), m_outputRate(outputRate)
{
}

void PlaybackStream::feed()
{
    try {
        Resampler resampler(m_source->sampleRate(), m_outputRate);
        std::vector<float> input;
        std::vector<float> output;
        for (std::int64_t next = m_request.first; next < m_request.span.end;) {
            input.resize(std::min(samplesPerRead, m_request.span.end - next));
            m_source->read(next, input);
            resampler.process(input, output);
            if (!append(output))
                return;
            output.clear();
            next += std::ssize(input);
            if (next == m_request.span.end && m_request.loops)
                next = m_request.span.start;
        }
        resampler.drain(output);
        append(output);
        const std::scoped_lock lock(m_mutex);
        m_isComplete = true;
    } catch (const Cancelled&) {
        stop();
    } catch (const Error& error) {
        stop(error.message());
    }
}

bool PlaybackStream::append(const std::vector<float>& samples)
{
    std::unique_lock lock(m_mutex);
    m_hasRoom.wait(lock, [this] { return m_isStopped || std::ssize(m_buffer) < bufferedSeconds * m_outputRate; });
    m_buffer.insert(m_buffer.end(), samples.begin(), samples.end());
    return !m_isStopped;
}

std::size_t PlaybackStream::take(std::span<float> samples)
{
    const std::scoped_lock lock(m_mutex);
    const auto count = std::min(std::ssize(samples), std::ssize(m_buffer));
    std::copy_n(m_buffer.begin(), count, samples.begin());
    m_buffer.erase(m_buffer.begin(), m_buffer.begin() + count);
    m_hasRoom.notify_one();
    return count;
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
    m_hasRoom.notify_one();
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
    const SampleSpan span = m_request.span;
    const std::int64_t position = m_request.first + outputSamples * m_source->sampleRate() / m_outputRate;
    if (m_request.loops && !span.isEmpty())
        return span.start + (position - span.start) % span.length();
    return std::min(position, span.end);
}

} // namespace earmark
