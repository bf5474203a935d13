#include "playback/time_stretcher.h"

#include "playback/fades.h"

#include <rubberband/RubberBandStretcher.h>

namespace earmark {
namespace {

using Engine = RubberBand::RubberBandStretcher;

constexpr Engine::Options options = Engine::OptionProcessRealTime | static_cast<int>(Engine::OptionEngineFiner);

// Small, so that even the slowest speed makes no more of a piece than the engine's buffer holds.
constexpr std::size_t pieceLength = 128;

} // namespace

TimeStretcher::TimeStretcher(int sampleRate, double speed)
    : m_engine(std::make_unique<Engine>(sampleRate, 1, options, 1 / speed)),
      m_fadeLength(std::llround(fadeSeconds * sampleRate)),
      m_delay(static_cast<std::int64_t>(m_engine->getStartDelay()))
{
    stretch(std::vector<float>(m_engine->getPreferredStartPad()));
}

TimeStretcher::~TimeStretcher() = default;

void TimeStretcher::process(std::span<const float> input, std::vector<float>& output)
{
    stretch(input);
    m_taken += std::ssize(input);
    // Should the input end here, the last fade is still to come.
    give(std::min(m_given + std::ssize(m_ready), due() - m_fadeLength), output);
}

void TimeStretcher::drain(std::vector<float>& output)
{
    const std::vector<float> silence(pieceLength);
    while (m_given + std::ssize(m_ready) < due())
        stretch(silence);
    give(due(), output);
}

void TimeStretcher::stretch(std::span<const float> input)
{
    for (std::size_t start = 0; start < input.size(); start += pieceLength) {
        const float* piece = input.data() + start;
        m_engine->process(&piece, std::min(pieceLength, input.size() - start), false);
        const int count = m_engine->available();
        m_ready.resize(m_ready.size() + count);
        float* target = m_ready.data() + m_ready.size() - count;
        m_engine->retrieve(&target, count);
    }
    const std::int64_t dropped = std::min(m_delay, std::ssize(m_ready));
    m_ready.erase(m_ready.begin(), m_ready.begin() + dropped);
    m_delay -= dropped;
}

/// Stretching smears the sound past its ends, so they need fading again.
void TimeStretcher::give(std::int64_t end, std::vector<float>& output)
{
    const auto samples = std::span(m_ready).first(std::max<std::int64_t>(end - m_given, 0));
    fadeEdges(samples, m_given, {0, due()}, std::min(m_fadeLength, due() / 4));
    output.insert(output.end(), samples.begin(), samples.end());
    m_given += std::ssize(samples);
    m_ready.erase(m_ready.begin(), m_ready.begin() + std::ssize(samples));
}

std::int64_t TimeStretcher::due() const
{
    return std::llround(static_cast<double>(m_taken) * m_engine->getTimeRatio());
}

} // namespace earmark
