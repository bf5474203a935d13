#include "audio/channel_mixer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace earmark {
namespace {

using enum std::endian;

// Above float files that are scaled like 32-bit integers, yet small enough that a spectrum's power stays finite.
constexpr float largestSample = 1e10F;

template <typename Value>
float toFloat(Value value)
{
    if constexpr (std::is_floating_point_v<Value>) {
        const Value finite = std::abs(value) <= std::numeric_limits<Value>::max() ? value : 0;
        return static_cast<float>(std::clamp<Value>(finite, -largestSample, largestSample));
    } else {
        constexpr auto fullScale = static_cast<float>(1ULL << (8 * sizeof(Value) - 1));
        return static_cast<float>(value) / fullScale - (std::is_unsigned_v<Value> ? 1.0F : 0.0F);
    }
}

template <typename Value, std::endian order = native>
struct Plain {
    static constexpr std::size_t size = sizeof(Value);

    static float load(const std::uint8_t* bytes)
    {
        std::array<std::uint8_t, size> ordered;
        if constexpr (order != native) {
            std::reverse_copy(bytes, bytes + size, ordered.begin());
            bytes = ordered.data();
        }
        Value value;
        std::memcpy(&value, bytes, size);
        return toFloat(value);
    }
};

template <std::endian order>
struct Packed24 {
    static constexpr std::size_t size = 3;

    static float load(const std::uint8_t* bytes)
    {
        constexpr int low = order == little ? 0 : 2;
        return toFloat<std::int32_t>(bytes[2 - low] << 24 | bytes[1] << 16 | bytes[low] << 8);
    }
};

template <typename Channels, typename Load>
void average(Channels channels, std::span<float> mono, Load load)
{
    for (std::size_t index = 0; index < mono.size(); ++index) {
        float sum = 0;
        for (int channel = 0; channel < channels; ++channel)
            sum += load(index, channel, channels);
        mono[index] = sum / static_cast<float>(channels);
    }
}

/// With the count as a constant, the compiler vectorises the common cases.
template <typename Load>
void mix(int channels, std::optional<int> only, std::span<float> mono, Load load)
{
    if (only) {
        for (std::size_t index = 0; index < mono.size(); ++index)
            mono[index] = *only < channels ? load(index, *only, channels) : 0;
        return;
    }
    if (channels == 1)
        average(std::integral_constant<int, 1>(), mono, load);
    else if (channels == 2)
        average(std::integral_constant<int, 2>(), mono, load);
    else
        average(channels, mono, load);
}

template <typename Sample>
void mixInterleaved(const std::uint8_t* bytes, int channels, std::optional<int> only, std::span<float> mono)
{
    mix(channels, only, mono, [bytes](std::size_t index, int channel, int count) {
        return Sample::load(bytes + (index * count + channel) * Sample::size);
    });
}

template <typename Value>
void mixFrameOf(const AVFrame& frame, std::optional<int> only, std::span<float> mono)
{
    const int channels = frame.ch_layout.nb_channels;
    const auto* const* planes = frame.extended_data;
    if (av_sample_fmt_is_planar(static_cast<AVSampleFormat>(frame.format)) == 0)
        return mixInterleaved<Plain<Value>>(planes[0], channels, only, mono);
    mix(channels, only, mono, [planes](std::size_t index, int channel, int /*count*/) {
        return Plain<Value>::load(planes[channel] + index * sizeof(Value));
    });
}

} // namespace

PcmMixer pcmMixerFor(AVCodecID codec)
{
    static constexpr std::pair<AVCodecID, PcmMixer> mixers[] = {
        {AV_CODEC_ID_PCM_U8, mixInterleaved<Plain<std::uint8_t>>},
        {AV_CODEC_ID_PCM_S8, mixInterleaved<Plain<std::int8_t>>},
        {AV_CODEC_ID_PCM_S16LE, mixInterleaved<Plain<std::int16_t, little>>},
        {AV_CODEC_ID_PCM_S16BE, mixInterleaved<Plain<std::int16_t, big>>},
        {AV_CODEC_ID_PCM_S24LE, mixInterleaved<Packed24<little>>},
        {AV_CODEC_ID_PCM_S24BE, mixInterleaved<Packed24<big>>},
        {AV_CODEC_ID_PCM_S32LE, mixInterleaved<Plain<std::int32_t, little>>},
        {AV_CODEC_ID_PCM_S32BE, mixInterleaved<Plain<std::int32_t, big>>},
        {AV_CODEC_ID_PCM_F32LE, mixInterleaved<Plain<float, little>>},
        {AV_CODEC_ID_PCM_F32BE, mixInterleaved<Plain<float, big>>},
        {AV_CODEC_ID_PCM_F64LE, mixInterleaved<Plain<double, little>>},
        {AV_CODEC_ID_PCM_F64BE, mixInterleaved<Plain<double, big>>},
    };
    const auto* found = std::ranges::find(mixers, codec, &std::pair<AVCodecID, PcmMixer>::first);
    return found == std::end(mixers) ? nullptr : found->second;
}

void mixFrame(const AVFrame& frame, std::optional<int> only, std::span<float> mono)
{
    switch (av_get_packed_sample_fmt(static_cast<AVSampleFormat>(frame.format))) {
    case AV_SAMPLE_FMT_U8:
        return mixFrameOf<std::uint8_t>(frame, only, mono);
    case AV_SAMPLE_FMT_S16:
        return mixFrameOf<std::int16_t>(frame, only, mono);
    case AV_SAMPLE_FMT_S32:
        return mixFrameOf<std::int32_t>(frame, only, mono);
    case AV_SAMPLE_FMT_S64:
        return mixFrameOf<std::int64_t>(frame, only, mono);
    case AV_SAMPLE_FMT_FLT:
        return mixFrameOf<float>(frame, only, mono);
    case AV_SAMPLE_FMT_DBL:
        return mixFrameOf<double>(frame, only, mono);
    default:
        throw std::logic_error("FFmpeg returned an unknown sample format");
    }
}

} // namespace earmark
