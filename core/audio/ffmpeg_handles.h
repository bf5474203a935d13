#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
}

#include <memory>
#include <mutex>
#include <new>

namespace earmark {

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwrContext* resampler) const { swr_free(&resampler); }
    void operator()(AVIOContext* input) const
    {
        av_freep(static_cast<void*>(&input->buffer));
        avio_context_free(&input);
    }
};

template <typename Object>
using FfmpegHandle = std::unique_ptr<Object, FfmpegDeleter>;

/// Takes over what one of FFmpeg's allocators returned.
template <typename Object>
FfmpegHandle<Object> adopt(Object* object)
{
    if (!object)
        throw std::bad_alloc();
    return FfmpegHandle<Object>(object);
}

/// Problems reach a person as an Error or as damage, never as FFmpeg's own output.
inline void silenceFfmpeg()
{
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

} // namespace earmark
