#include "learning/batch_sampler.h"

#include <algorithm>
#include <stdexcept>

namespace earmark {

BatchSampler::BatchSampler(const std::vector<Clip>& clips, int chunkFrames, std::uint64_t seed)
    : m_clips(clips), m_chunkFrames(chunkFrames), m_random(seed)
{
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        const auto& targets = clips[clip].targets;
        m_presentByClass.resize(targets.width);
        std::vector<bool> isKnown(targets.frames());
        std::vector<bool> isPresent(targets.frames());
        for (int column = 0; column < targets.width; ++column) {
            for (std::int64_t frame = 0; frame < std::ssize(isKnown); ++frame) {
                isPresent[frame] = targets.at(frame, column) == Target::Present;
                isKnown[frame] = isKnown[frame] || targets.at(frame, column) != Target::Unknown;
            }
            addRuns(m_presentByClass[column], clip, isPresent);
        }
        addRuns(m_known, clip, isKnown);
    }
    std::erase_if(m_presentByClass, [](const Pool& pool) { return pool.runs.empty(); });
    if (m_known.runs.empty())
        throw std::invalid_argument("there is no known target to train on");
}

void BatchSampler::addRuns(Pool& pool, std::size_t clip, const std::vector<bool>& isInRun) const
{
    for (auto start = std::find(isInRun.begin(), isInRun.end(), true); start != isInRun.end();) {
        const auto end = std::find(start, isInRun.end(), false);
        const auto weight = std::max<std::int64_t>(end - start, m_chunkFrames);
        pool.runs.push_back({clip, start - isInRun.begin(), end - isInRun.begin()});
        pool.weightsSoFar.push_back(weight + (pool.weightsSoFar.empty() ? 0 : pool.weightsSoFar.back()));
        start = std::find(end, isInRun.end(), true);
    }
}

// The standard's distributions differ between libraries, and a seed should mean the same everywhere.
std::int64_t BatchSampler::below(std::int64_t limit)
{
    return static_cast<std::int64_t>(m_random() % static_cast<std::uint64_t>(limit));
}

Clip BatchSampler::next(int chunkCount)
{
    const std::int64_t frames = std::int64_t{chunkCount} * m_chunkFrames;
    Clip batch{{frames, m_clips.front().features.width, silentFeature},
               {frames, m_clips.front().targets.width, Target::Unknown}};
    for (int chunk = 0; chunk < chunkCount; ++chunk) {
        const bool onEvent = !m_presentByClass.empty() && below(2) == 0;
        const Pool& pool = onEvent ? m_presentByClass[below(std::ssize(m_presentByClass))] : m_known;
        const auto chosen = std::ranges::upper_bound(pool.weightsSoFar, below(pool.weightsSoFar.back()));
        const Run& run = pool.runs[chosen - pool.weightsSoFar.begin()];
        const Clip& clip = m_clips[run.clip];

        const auto anchor = run.start + below(run.end - run.start);
        const auto start = std::max<std::int64_t>(0, anchor - below(m_chunkFrames));
        const auto length = std::min<std::int64_t>(m_chunkFrames, clip.features.frames() - start);
        const auto position = std::int64_t{chunk} * m_chunkFrames;
        std::ranges::copy(clip.features.rows(start, length), batch.features.rows(position, length).begin());
        std::ranges::copy(clip.targets.rows(start, length), batch.targets.rows(position, length).begin());
    }
    return batch;
}

} // namespace earmark
