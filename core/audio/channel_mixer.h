#pragma once

#include "audio/ffmpeg_handles.h"

#include <cstdint>
#include <optional>
#include <span>

namespace earmark {

// Both routes share their arithmetic, so that a WAV and its FLAC give the same bits. Samples that are not finite
// count as 0. Unlike FFmpeg's own downmix, this weighs all channels alike and takes more than 64.

/// Fills mono with the mean of the interleaved channels, or with only one of them.
using PcmMixer = void (*)(const std::uint8_t* bytes, int channels, std::optional<int> only, std::span<float> mono);

/// Null unless the codec is linear PCM.
PcmMixer pcmMixerFor(AVCodecID codec);

/// Fills mono, which is as long as the frame, in the same way. A channel that the frame lacks is silent.
void mixFrame(const AVFrame& frame, std::optional<int> only, std::span<float> mono);

} // namespace earmark
