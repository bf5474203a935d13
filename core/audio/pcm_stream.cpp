#include "audio/pcm_stream.h"

#include "audio/audio_limits.h"
#include "base/error.h"

#include <algorithm>

namespace earmark {
namespace {

// Few system calls, and still within the processor's cache.
constexpr std::int64_t bytesPerRead = 1 << 18;

} // namespace

bool PcmStream::canRead(const Container& container)
{
    return pcmMixerFor(container.track().codecpar->codec_id) != nullptr;
}

PcmStream::PcmStream(std::unique_ptr<Container> container, DataChunk chunk)
    : m_container(std::move(container)),
      m_chunk(std::move(chunk)),
      m_mix(pcmMixerFor(m_container->track().codecpar->codec_id))
{
    const AVCodecParameters& codec = *m_container->track().codecpar;
    requireWithinLimits(m_container->path(), codec.sample_rate, codec.ch_layout.nb_channels);
    m_bytesPerSample = av_get_bits_per_sample(codec.codec_id) / 8 * codec.ch_layout.nb_channels;
    m_length = m_chunk.bytes / m_bytesPerSample;
    if (m_length == 0)
        throw Error(m_container->path(), QObject::tr("has a header but no audio"));
}

std::size_t PcmStream::read(std::span<float> samples)
{
    const std::int64_t total = std::min<std::int64_t>(std::ssize(samples), m_length - m_position);
    for (std::int64_t done = 0; done < total;) {
        const std::int64_t count = std::min(total - done, bytesPerRead / m_bytesPerSample);
        const std::int64_t bytes = count * m_bytesPerSample;
        if (std::ssize(m_bytes) < bytes)
            m_bytes.resize(bytes);
        if (m_container->readBytes(m_chunk.offset + m_position * m_bytesPerSample, m_bytes.data(), bytes) < bytes)
            throw Error(m_container->path(), QObject::tr("became shorter while it was open"));
        m_mix(m_bytes.data(), channels(), chosenChannel(), samples.subspan(done, count));
        m_position += count;
        done += count;
    }
    return total;
}

std::int64_t PcmStream::skip(std::int64_t count)
{
    const std::int64_t before = m_position;
    seek(before + count);
    return m_position - before;
}

void PcmStream::seek(std::int64_t sample)
{
    m_position = std::clamp<std::int64_t>(sample, 0, m_length);
}

} // namespace earmark
