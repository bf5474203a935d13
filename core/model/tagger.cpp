#include "model/tagger.h"

#include <utility>

namespace earmark {

Tagger::Tagger(int classCount, int frameRate)
    : m_window(std::int64_t{tagWindowSeconds} * frameRate, classCount), m_sums(classCount), m_largestSums(classCount)
{
}

// No level is negative, so a window that is still filling never beats the first full one.
void Tagger::add(const FrameMatrix<ScoreLevel>& levels)
{
    const auto frames = levels.frames();
    for (std::int64_t frame = 0; frame < frames; ++frame, ++m_frames) {
        const auto oldest = m_frames % m_window.frames();
        for (int index = 0; index < levels.width; ++index) {
            const ScoreLevel level = levels.at(frame, index);
            m_sums[index] += level - std::exchange(m_window.at(oldest, index), level);
            m_largestSums[index] = std::max(m_largestSums[index], m_sums[index]);
        }
    }
}

std::vector<double> Tagger::scores() const
{
    const auto frames = std::max<std::int64_t>(1, std::min(m_frames, m_window.frames()));
    std::vector<double> means(m_largestSums.size());
    std::ranges::transform(m_largestSums, means.begin(),
                           [&](int sum) { return sum / static_cast<double>(frames * highestScoreLevel); });
    return means;
}

std::vector<bool> chooseTags(const std::vector<double>& tagScores, const std::vector<FoundEvent>& events,
                             const PostProcessing& settings)
{
    std::vector<bool> tags(tagScores.size());
    if (settings.tagThreshold) {
        for (std::size_t index = 0; index < tags.size(); ++index)
            tags[index] = tagScores[index] >= *settings.tagThreshold;
    } else {
        for (const FoundEvent& event : events)
            tags[event.classIndex] = true;
    }
    return tags;
}

Finder::Finder(const PostProcessing& settings, int frameRate)
    : m_settings(settings), m_processor(settings), m_tagger(static_cast<int>(settings.thresholds.size()), frameRate)
{
}

void Finder::add(const FrameMatrix<ScoreLevel>& levels)
{
    m_processor.add(levels);
    m_tagger.add(levels);
}

Findings Finder::finish()
{
    Findings found{m_processor.finish(), m_tagger.scores()};
    found.tags = chooseTags(found.tagScores, found.events, m_settings);
    return found;
}

} // namespace earmark
