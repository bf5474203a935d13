#pragma once

#include "runs/clip.h"
#include "runs/run_settings.h"
#include "synthesis/random.h"

namespace earmark {

struct SamplerSettings {
    int itemFrames = 0;
    bool avoidsPadding =
        false;                ///< Otherwise items also hang over the ends of clips, as the last chunk does in detection
    bool mixes = false;       ///< Block mixing: some items are two at equal RMS, with the union of their labels
    std::set<Method> methods; ///< Of varying each item, for a fitted front end
};

/// Cuts random items from clips. Each holds a known target or tag. Half of them are placed on an event or tag of a
/// random class, so that rare classes are seen; the rest fall evenly wherever there is something to learn, which gives
/// a correction of a few frames as many turns as a whole checked chunk.
class BatchSampler {
public:
    /// Something must be known of the clips, which are stored.
    BatchSampler(std::vector<Clip> clips, const Architecture& architecture, SamplerSettings settings);

    /// Of montages. Thread-safe, and a function of the seed alone. What lies past the end of a clip is silent and
    /// unknown.
    Batch batch(int items, std::uint64_t seed) const;

private:
    struct Run {
        std::size_t clip;
        FrameSpan frames;
    };

    struct Pool {
        std::vector<Run> runs;
        std::vector<std::int64_t> weightsSoFar;
    };

    void addRuns(Pool& pool, std::size_t clip, const FrameSpans& spans) const;
    static const Run& drawFrom(const Pool& pool, Random& random);
    const Run& drawRun(Random& random) const;
    Batch cut(const Run& run, int itemFrames, Random& random) const;
    Batch varied(const Run& run, Random& random) const;
    Batch item(Random& random) const;
    bool uses(Method method) const { return m_settings.methods.contains(method); }

    std::vector<Clip> m_clips;
    Architecture m_architecture;
    SamplerSettings m_settings;
    Pool m_known;
    std::vector<Pool> m_presentByClass;
};

} // namespace earmark
