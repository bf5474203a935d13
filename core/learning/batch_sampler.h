#pragma once

#include "learning/data.h"

#include <random>

namespace earmark {

/// Cuts random chunks from clips. Each chunk holds a known target. Half of them are placed on an event of a random
/// class, so that rare classes are seen; the rest fall evenly wherever there is something to learn, which gives a
/// correction of a few frames as many turns as a whole checked chunk.
class BatchSampler {
public:
    /// The clips must outlive the sampler, and hold at least one known target.
    BatchSampler(const std::vector<Clip>& clips, int chunkFrames, std::uint64_t seed);

    /// The chunks end to end. What lies past the end of a clip is silent and unknown.
    Clip next(int chunkCount);

private:
    struct Run {
        std::size_t clip;
        std::int64_t start;
        std::int64_t end;
    };

    struct Pool {
        std::vector<Run> runs;
        std::vector<std::int64_t> weightsSoFar;
    };

    void addRuns(Pool& pool, std::size_t clip, const std::vector<bool>& isInRun) const;
    std::int64_t below(std::int64_t limit);

    const std::vector<Clip>& m_clips;
    int m_chunkFrames;
    std::mt19937_64 m_random;
    Pool m_known;
    std::vector<Pool> m_presentByClass;
};

} // namespace earmark
