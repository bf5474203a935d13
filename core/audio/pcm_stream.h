#pragma once

#include "audio/channel_mixer.h"
#include "audio/data_chunk.h"
#include "audio/sample_stream.h"

#include <vector>

namespace earmark {

/// Reads linear PCM in place, without packets or a codec, so that any sample is reached in constant time.
class PcmStream : public SampleStream {
public:
    static bool canRead(const Container& container);

    PcmStream(std::unique_ptr<Container> container, DataChunk chunk);

    int sampleRate() const override { return m_container->track().codecpar->sample_rate; }
    int channels() const override { return m_container->track().codecpar->ch_layout.nb_channels; }
    double estimatedDuration() const override { return static_cast<double>(m_length) / sampleRate(); }
    QString damage() const override { return m_chunk.damage; }
    std::size_t read(std::span<float> samples) override;
    std::int64_t skip(std::int64_t count) override;

    void seek(std::int64_t sample);

private:
    std::unique_ptr<Container> m_container;
    DataChunk m_chunk;
    PcmMixer m_mix;
    std::int64_t m_bytesPerSample = 0; ///< For all channels together
    std::int64_t m_length = 0;
    std::int64_t m_position = 0;
    std::vector<std::uint8_t> m_bytes;
};

} // namespace earmark
