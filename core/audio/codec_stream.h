#pragma once

#include "audio/announced_length.h"
#include "audio/frame_decoder.h"
#include "audio/resampler.h"
#include "audio/sample_queue.h"
#include "audio/sample_stream.h"

namespace earmark {

/// Decodes a track in order, at the rate of its first frame. Lost audio becomes silence, so later sounds keep their
/// times.
class CodecStream : public SampleStream {
public:
    CodecStream(std::unique_ptr<Container> container, QString knownDamage);

    int sampleRate() const override { return m_sampleRate; }
    int channels() const override { return m_channels; }
    double estimatedDuration() const override { return m_announced.seconds; }
    QString damage() const override;
    std::size_t read(std::span<float> samples) override;
    std::int64_t skip(std::int64_t count) override;

private:
    bool produce(std::vector<float>& output);
    void planSilence();
    void appendFrame(std::vector<float>& output);
    void applyAnnouncedLength(std::vector<float>& output);

    std::unique_ptr<Container> m_container;
    FrameDecoder m_decoder;
    const AVFrame* m_frame = nullptr; ///< Decoded but not yet queued
    QString m_damage;
    int m_sampleRate = 0;
    int m_channels = 0;
    AnnouncedLength m_announced;
    int m_frameRate = 0;
    std::optional<Resampler> m_toFirstRate;
    std::vector<float> m_mono;
    SampleQueue m_queue;
    std::int64_t m_produced = 0;
    std::int64_t m_silenceDue = 0;
    std::int64_t m_silenceInAll = 0;
};

} // namespace earmark
