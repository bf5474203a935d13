#include "audio/resampler.h"

#include "audio/ffmpeg_handles.h"
#include "base/error.h"

#include <QObject>

#include <algorithm>

namespace earmark {

struct Resampler::State {
    int inputRate = 0;
    int outputRate = 0;
    FfmpegHandle<SwrContext> context; ///< Null for equal rates
    std::int64_t taken = 0;
    std::int64_t given = 0;

    void check(int status) const
    {
        if (status < 0)
            throw Error(QObject::tr("Cannot resample from %1 Hz to %2 Hz").arg(inputRate).arg(outputRate));
    }

    void convert(std::span<const float> input, std::vector<float>& output)
    {
        const auto count = static_cast<int>(input.size());
        const int room = swr_get_out_samples(context.get(), count);
        check(room);
        const std::size_t before = output.size();
        output.resize(before + room);
        const auto* source = reinterpret_cast<const std::uint8_t*>(input.data());
        auto* target = reinterpret_cast<std::uint8_t*>(output.data() + before);
        const int made = swr_convert(context.get(), &target, room, &source, count);
        check(made);
        output.resize(before + made);
        given += made;
    }
};

Resampler::Resampler(int inputRate, int outputRate) : m_state(std::make_unique<State>())
{
    m_state->inputRate = inputRate;
    m_state->outputRate = outputRate;
    if (inputRate <= 0 || outputRate <= 0)
        m_state->check(AVERROR(EINVAL));
    if (inputRate == outputRate)
        return;

    silenceFfmpeg();
    AVChannelLayout mono;
    av_channel_layout_default(&mono, 1);
    SwrContext* context = nullptr;
    m_state->check(swr_alloc_set_opts2(&context, &mono, AV_SAMPLE_FMT_FLTP, outputRate, &mono, AV_SAMPLE_FMT_FLTP,
                                       inputRate, 0, nullptr));
    m_state->context = adopt(context);
    m_state->check(swr_init(context));
}

Resampler::~Resampler() = default;

void Resampler::process(std::span<const float> input, std::vector<float>& output)
{
    if (!m_state->context) {
        output.insert(output.end(), input.begin(), input.end());
        return;
    }
    constexpr std::size_t piece = 1 << 16; // FFmpeg counts in int
    for (std::size_t start = 0; start < input.size(); start += piece)
        m_state->convert(input.subspan(start, std::min(piece, input.size() - start)), output);
    m_state->taken += std::ssize(input);
}

void Resampler::drain(std::vector<float>& output)
{
    // FFmpeg's own flush is a sample off at some rates, and loses an input that is shorter than its filter.
    const std::int64_t due = av_rescale_rnd(m_state->taken, m_state->outputRate, m_state->inputRate, AV_ROUND_UP);
    const std::vector<float> silence(256);
    const std::size_t size = output.size() + (due - m_state->given);
    while (output.size() < size)
        m_state->convert(silence, output);
    output.resize(size);
    m_state->given = due;
}

} // namespace earmark
