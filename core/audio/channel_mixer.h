#pragma once

#include "audio/ffmpeg_handles.h"

#include <cstdint>
#include <span>

namespace earmark {

// Both routes share their arithmetic, so that a WAV and its FLAC give the same bits. Samples that are not finite
// count as 0. Unlike FFmpeg's own downmix, this weighs all channels alike and takes more than 64.

/// Fills mono with the mean of the interleaved channels.
using PcmMixer = void (*)(const std::uint8_t* bytes, int channels, std::span<float> mono);

/// Null unless the codec is linear PCM.
PcmMixer pcmMixerFor(AVCodecID codec);

/// Fills mono, which is as long as the frame, with the mean of the frame's channels.
void mixFrame(const AVFrame& frame, std::span<float> mono);

} // namespace earmark
