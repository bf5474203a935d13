#include "playback/span_reader.h"

#include "playback/fades.h"

namespace earmark {
namespace {

constexpr std::int64_t smallestBlock = 16'384;

// A fade must leave the peak of a 2 ms pulse at the very edge, and most of a span that is shorter still.
constexpr double mostFadedSeconds = 0.001;
constexpr int spanLengthPerFade = 8;

std::int64_t fadeLengthFor(const PlayRequest& request, int sampleRate)
{
    const double seconds = std::min(mostFadedSeconds, fadeSeconds * request.pitchFactor());
    return std::min<std::int64_t>(std::llround(seconds * sampleRate), request.span.length() / spanLengthPerFade);
}

} // namespace

SpanReader::SpanReader(SampleSource& source, const PlayRequest& request)
    : m_source(source),
      m_request(request),
      m_filter(request.band ? BandFilter(*request.band, source.sampleRate()) : BandFilter()),
      m_fadeLength(fadeLengthFor(request, source.sampleRate())),
      m_pass{request.first, request.span.end},
      m_next(request.first)
{
}

std::vector<float> SpanReader::read(std::int64_t most)
{
    if (m_next >= m_pass.end && m_request.loops) {
        m_pass = m_request.span;
        m_next = m_pass.start;
    }
    if (m_next >= m_pass.end)
        return {};
    if (!m_loaded.contains(m_next))
        loadBlock();

    const auto from = m_block.begin() + m_filter.margin() + (m_next - m_loaded.start);
    std::vector<float> samples(from, from + std::min(most, m_loaded.end - m_next));
    fadeEdges(samples, m_next, m_pass, m_fadeLength);
    m_next += std::ssize(samples);
    return samples;
}

/// The filter runs before the span is cut out, because a cut spreads every sound over all frequencies.
void SpanReader::loadBlock()
{
    const std::int64_t margin = m_filter.margin();
    m_loaded = {m_next, std::min(m_next + std::max(smallestBlock, 2 * margin), m_pass.end)};
    m_block.resize(m_loaded.length() + 2 * margin);
    m_source.read(m_loaded.start - margin, m_block);
    m_filter.apply(m_block);
}

} // namespace earmark
