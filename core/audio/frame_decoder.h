#pragma once

#include "audio/container.h"

#include <optional>

namespace earmark {

/// Runs a track's packets through its codec, passes over the damaged ones, and works out what they stood for.
class FrameDecoder {
public:
    /// Throws an Error if there is no codec for the track. The container must outlive this.
    explicit FrameDecoder(Container& container);

    /// Null at the end. The frame lasts until the next call.
    const AVFrame* next();

    /// How much audio the timestamps show to be missing before the current frame.
    double secondsLost() const { return m_secondsLost; }

    /// In seconds; negative where the container marks the encoder's delay that way.
    double firstPacketTime() const { return m_firstPacketTime.value_or(0); }

    /// Of the current frame; 0 if the codec does not tell.
    std::int64_t bitRate() const { return m_codec->bit_rate; }

    bool foundDamage() const { return m_foundDamage; }

private:
    void sendNextPacket();
    void correctVorbisPadding();
    void noteFailure();
    void measureLoss();
    std::optional<double> toSeconds(std::int64_t timestamp) const;

    Container& m_container;
    FfmpegHandle<AVCodecContext> m_codec;
    FfmpegHandle<AVPacket> m_packet = adopt(av_packet_alloc());
    FfmpegHandle<AVFrame> m_frame = adopt(av_frame_alloc());
    std::optional<double> m_firstPacketTime;
    std::optional<double> m_expectedTime;
    std::int64_t m_falsePadding = 0;
    double m_secondsLost = 0;
    int m_failuresInARow = 0;
    bool m_isDraining = false;
    bool m_foundDamage = false;
};

} // namespace earmark
