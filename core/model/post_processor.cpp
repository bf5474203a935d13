#include "model/post_processor.h"

#include <cmath>

namespace earmark {

FrameMatrix<ScoreLevel> toLevels(const FrameMatrix<float>& scores)
{
    FrameMatrix<ScoreLevel> levels(scores.frames(), scores.width);
    std::ranges::transform(scores.values, levels.values.begin(), toLevel);
    return levels;
}

PostProcessor::PostProcessor(const PostProcessing& settings) : m_medianFrames(settings.medianFrames)
{
    for (const double threshold : settings.thresholds)
        m_classes.push_back({.threshold = static_cast<int>(std::lround(threshold * highestScoreLevel))});
    for (const int halfWindow : settings.boxFrames)
        m_boxFinders.emplace_back(halfWindow);
}

void PostProcessor::keepBoxes()
{
    for (int index = 0; index < std::ssize(m_boxFinders); ++index) {
        for (const ScoreBox& box : m_boxFinders[index].takeFinished()) {
            if (box.level >= m_classes[index].threshold)
                m_events.push_back({index, box.frames});
        }
    }
}

// The median reaches the threshold exactly where most frames of its window do.
void PostProcessor::advance(int classIndex, std::int64_t frame, bool reachesThreshold)
{
    ClassState& state = m_classes[classIndex];
    state.recent = state.recent << 1U | static_cast<std::uint64_t>(reachesThreshold);
    state.recentCount += static_cast<int>(reachesThreshold) - static_cast<int>(state.recent >> m_medianFrames & 1U);

    const bool isActive = state.recentCount > m_medianFrames / 2;
    const std::int64_t centre = frame - m_medianFrames / 2;
    if (isActive && state.openedAt < 0) {
        state.openedAt = centre;
    } else if (!isActive && state.openedAt >= 0) {
        m_events.push_back({classIndex, {state.openedAt, centre}});
        state.openedAt = -1;
    }
}

void PostProcessor::add(const FrameMatrix<ScoreLevel>& levels)
{
    const auto frames = levels.frames();
    for (std::int64_t frame = 0; frame < frames; ++frame, ++m_frames) {
        for (int index = 0; index < levels.width; ++index) {
            if (m_boxFinders.empty())
                advance(index, m_frames, levels.at(frame, index) >= m_classes[index].threshold);
            else
                m_boxFinders[index].add(levels.at(frame, index));
        }
    }
    keepBoxes();
}

std::vector<FoundEvent> PostProcessor::finish()
{
    for (int index = 0; index < std::ssize(m_classes); ++index) {
        for (int beyond = 0; beyond <= m_medianFrames / 2; ++beyond)
            advance(index, m_frames + beyond, false);
    }
    std::ranges::for_each(m_boxFinders, &BoxFinder::finish);
    keepBoxes();
    std::ranges::sort(m_events, {},
                      [](const FoundEvent& event) { return std::pair(event.frames.start, event.classIndex); });
    return std::move(m_events);
}

std::vector<FoundEvent> findEvents(const FrameMatrix<ScoreLevel>& levels, const PostProcessing& settings)
{
    PostProcessor processor(settings);
    processor.add(levels);
    return processor.finish();
}

SecondSpan secondsOf(FrameSpan frames, int frameRate, double duration)
{
    const auto at = [&](std::int64_t frame) { return std::min(static_cast<double>(frame) / frameRate, duration); };
    return {at(frames.start), at(frames.end)};
}

} // namespace earmark
