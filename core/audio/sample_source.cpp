#include "audio/sample_source.h"

#include "audio/pcm_stream.h"
#include "audio/sample_spool.h"
#include "base/error.h"

#include <algorithm>
#include <atomic>

namespace earmark {

struct SampleSource::State {
    int sampleRate = 0;
    std::atomic<bool> isAbandoned = false;
    std::optional<SampleSpool> spool;
    std::unique_ptr<PcmStream> pcm; ///< Set where there is no spool
    std::mutex pcmMutex;

    std::size_t read(std::int64_t start, std::span<float> samples)
    {
        if (spool)
            return spool->read(start, samples);
        const std::scoped_lock lock(pcmMutex);
        pcm->seek(start);
        return pcm->read(samples);
    }
};

SampleSource::SampleSource(const QString& path, std::optional<int> channel) : m_state(std::make_unique<State>())
{
    auto stream = openSampleStream(path);
    if (channel && (*channel < 0 || *channel >= stream->channels()))
        throw Error(path, QObject::tr("has no channel %1").arg(*channel + 1));
    stream->chooseChannel(channel);
    m_state->sampleRate = stream->sampleRate();
    if (dynamic_cast<PcmStream*>(stream.get()))
        m_state->pcm.reset(static_cast<PcmStream*>(stream.release()));
    else
        m_state->spool.emplace(std::move(stream), path);
}

SampleSource::~SampleSource() = default;

int SampleSource::sampleRate() const
{
    return m_state->sampleRate;
}

void SampleSource::read(std::int64_t start, std::span<float> samples)
{
    if (m_state->isAbandoned)
        throw Cancelled();
    const std::size_t beforeStart = -std::clamp<std::int64_t>(start, -std::ssize(samples), 0);
    const std::size_t count = m_state->read(std::max<std::int64_t>(start, 0), samples.subspan(beforeStart));
    std::ranges::fill(samples.first(beforeStart), 0.0F);
    std::ranges::fill(samples.subspan(beforeStart + count), 0.0F);
}

bool SampleSource::waitUntilDecoded(std::int64_t end, std::chrono::milliseconds patience)
{
    return !m_state->spool || m_state->spool->waitUntilDecoded(end, patience);
}

void SampleSource::abandon()
{
    m_state->isAbandoned = true;
    if (m_state->spool)
        m_state->spool->abandon();
}

} // namespace earmark
