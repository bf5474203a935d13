#include "model/box_finder.h"

#include <numeric>

namespace earmark {
namespace {

/// A dip is no gap unless a neighbour's peak is this many times as high.
constexpr double leastDepthOfGap = 2.5;

/// From each peak of the rise to the trough after it. A level stretch has its peak or trough in the middle.
std::vector<FrameSpan> risesAndFalls(const std::vector<std::int64_t>& sumBefore, int halfWindow)
{
    const auto frames = std::ssize(sumBefore) - 1;
    const auto sum = [&](std::int64_t edge) { return sumBefore[std::clamp<std::int64_t>(edge, 0, frames)]; };
    std::vector<FrameSpan> spans;
    std::int64_t last = 0;
    std::int64_t lastChange = 0;
    bool isClimbing = false;
    for (std::int64_t edge = 0; edge <= frames + 1; ++edge) {
        const auto rise = edge > frames ? 0 : sum(edge + halfWindow) - 2 * sum(edge) + sum(edge - halfWindow);
        if (rise == last)
            continue;
        const auto turn = (lastChange + edge - 1) / 2;
        if (isClimbing && rise < last)
            spans.push_back({turn, turn});
        else if (!isClimbing && rise > last && !spans.empty())
            spans.back().end = turn;
        isClimbing = rise > last;
        last = rise;
        lastChange = edge;
    }
    std::erase_if(spans, [](const FrameSpan& span) { return span.isEmpty(); });
    return spans;
}

std::vector<FrameSpan> withShallowGapsClosed(const std::vector<FrameSpan>& spans, std::span<const ScoreLevel> levels)
{
    std::vector<FrameSpan> joined;
    ScoreLevel peakBefore = 0;
    for (const FrameSpan& span : spans) {
        const ScoreLevel peak = std::ranges::max(levels.subspan(span.start, span.length()));
        const auto gapStart = joined.empty() ? span.start : joined.back().end;
        if (!joined.empty() && std::max(peakBefore, peak) < leastDepthOfGap * std::ranges::min(levels.subspan(
                                                                                  gapStart, span.start - gapStart))) {
            joined.back().end = span.end;
            peakBefore = std::max(peakBefore, peak);
        } else {
            joined.push_back(span);
            peakBefore = peak;
        }
    }
    return joined;
}

} // namespace

ScoreLevel toLevel(float score)
{
    return static_cast<ScoreLevel>(score > 0 ? std::min(score, 1.0F) * highestScoreLevel : 0);
}

void BoxFinder::add(ScoreLevel level)
{
    ++m_frames;
    if (level == 0 && m_held.empty())
        return;
    m_held.push_back(level);
    m_zerosAtEnd = level == 0 ? m_zerosAtEnd + 1 : 0;
    // No window reaches across this many zeros.
    if (m_zerosAtEnd == 2 * m_halfWindow)
        finish();
}

void BoxFinder::finish()
{
    const auto first = m_frames - std::ssize(m_held);
    m_held.resize(m_held.size() - std::exchange(m_zerosAtEnd, 0));
    std::vector<std::int64_t> sumBefore(m_held.size() + 1);
    std::inclusive_scan(m_held.begin(), m_held.end(), sumBefore.begin() + 1, std::plus(), std::int64_t{0});
    for (const FrameSpan& span : withShallowGapsClosed(risesAndFalls(sumBefore, m_halfWindow), m_held))
        m_boxes.push_back({{first + span.start, first + span.end},
                           static_cast<ScoreLevel>((sumBefore[span.end] - sumBefore[span.start]) / span.length())});
    m_held.clear();
}

std::vector<float> boxScoresOf(std::span<const float> scores, int halfWindow)
{
    BoxFinder finder(halfWindow);
    for (const float score : scores)
        finder.add(toLevel(score));
    finder.finish();
    std::vector<float> boxed(scores.size());
    for (const ScoreBox& box : finder.takeFinished())
        std::fill_n(boxed.begin() + box.frames.start, box.frames.length(),
                    static_cast<float>(box.level) / highestScoreLevel);
    return boxed;
}

} // namespace earmark
