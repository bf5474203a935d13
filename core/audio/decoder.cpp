#include "audio/decoder.h"

#include "audio/resampler.h"
#include "audio/sample_queue.h"
#include "audio/sample_stream.h"

#include <optional>

namespace earmark {

struct Decoder::State {
    std::unique_ptr<SampleStream> stream;
    std::optional<Resampler> resampler;
    std::vector<float> input;
    SampleQueue resampled;

    bool resampleMore(std::vector<float>& output)
    {
        const std::size_t count = stream->read(input);
        resampler->process(std::span(input).first(count), output);
        if (count < input.size())
            resampler->drain(output);
        return count == input.size();
    }
};

Decoder::Decoder(const QString& path, int outputRate) : m_state(std::make_unique<State>())
{
    m_state->stream = openSampleStream(path);
    if (outputRate != 0 && outputRate != sourceRate()) {
        m_state->resampler.emplace(sourceRate(), outputRate);
        // Half a second at a time bounds the output at any ratio.
        m_state->input.resize(sourceRate() / 2);
    }
}

Decoder::~Decoder() = default;

int Decoder::sourceRate() const
{
    return m_state->stream->sampleRate();
}

int Decoder::sourceChannels() const
{
    return m_state->stream->channels();
}

double Decoder::estimatedDuration() const
{
    return m_state->stream->estimatedDuration();
}

std::size_t Decoder::read(std::span<float> samples)
{
    if (!m_state->resampler)
        return m_state->stream->read(samples);
    return m_state->resampled.read(samples,
                                   [this](std::vector<float>& output) { return m_state->resampleMore(output); });
}

QString Decoder::damage() const
{
    return m_state->stream->damage();
}

} // namespace earmark
