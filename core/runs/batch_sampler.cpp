#include "runs/batch_sampler.h"

#include "runs/batch_items.h"

#include <stdexcept>

namespace earmark {
namespace {

// For each clip, the second paper has six other variants and four mixtures.
constexpr int mixturesPerClip = 4;
constexpr int itemsPerClip = 11;

// The standard's distributions differ between libraries, and a seed should mean the same everywhere.
std::int64_t below(std::int64_t limit, std::mt19937_64& random)
{
    return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(limit));
}

} // namespace

BatchSampler::BatchSampler(std::vector<Clip> clips, const FeatureStore& store, SamplerSettings settings)
    : m_clips(std::move(clips)), m_store(store), m_settings(settings)
{
    for (std::size_t index = 0; index < m_clips.size(); ++index) {
        const Clip& clip = m_clips[index];
        m_presentByClass.resize(clip.classes.size());
        for (std::size_t column = 0; column < clip.classes.size(); ++column) {
            const ClassLabels& labels = clip.classes[column];
            addRuns(m_presentByClass[column], index, labels.tag == Target::Present ? clip.all() : labels.present);
        }
        addRuns(m_known, index, clip.hasTags() ? clip.all() : clip.knownFrames());
    }
    std::erase_if(m_presentByClass, [](const Pool& pool) { return pool.runs.empty(); });
    if (m_known.runs.empty())
        throw std::invalid_argument("there is no known target to train on");
}

void BatchSampler::addRuns(Pool& pool, std::size_t clip, const FrameSpans& spans) const
{
    for (const FrameSpan& span : spans) {
        const auto weight = std::max<std::int64_t>(span.length(), m_settings.itemFrames);
        pool.runs.push_back({clip, span});
        pool.weightsSoFar.push_back(weight + (pool.weightsSoFar.empty() ? 0 : pool.weightsSoFar.back()));
    }
}

const BatchSampler::Run& BatchSampler::drawRun(Random& random) const
{
    const bool onEvent = !m_presentByClass.empty() && below(2, random) == 0;
    const Pool& pool = onEvent ? m_presentByClass[below(std::ssize(m_presentByClass), random)] : m_known;
    const auto chosen = std::ranges::upper_bound(pool.weightsSoFar, below(pool.weightsSoFar.back(), random));
    return pool.runs[chosen - pool.weightsSoFar.begin()];
}

Batch BatchSampler::cut(const Run& run, Random& random) const
{
    const Clip& clip = m_clips[run.clip];
    const int itemFrames = m_settings.itemFrames;
    const auto anchor = run.frames.start + below(run.frames.length(), random);
    auto start = std::max<std::int64_t>(0, anchor - below(itemFrames, random));
    if (m_settings.avoidsPadding)
        start = std::min(start, std::max<std::int64_t>(0, clip.frames - itemFrames));
    const FrameSpan part{start, std::min(start + itemFrames, clip.frames)};

    const Architecture& architecture = m_store.architecture();
    Batch item = labelledItem(clip, part, itemFrames, architecture);
    // Otherwise a waveform network would meet each window at one phase only, and could learn it by heart.
    const bool isNudged = m_settings.mixes && architecture.frontEnd == FrontEndKind::Waveform;
    const auto nudge = isNudged ? below(architecture.frameValues / 4, random) : 0;
    const auto rows = item.features.rows(0, part.length());
    m_store.read(clip, start * architecture.frameValues + nudge, rows.first(rows.size() - nudge));
    return item;
}

Batch BatchSampler::batch(int items, std::uint64_t seed) const
{
    Random random(seed);
    Batch batch;
    batch.features.values.reserve(std::int64_t{items} * m_settings.itemFrames * m_store.architecture().frameValues);
    for (int index = 0; index < items; ++index) {
        const Run& run = drawRun(random);
        Batch item = cut(run, random);
        if (m_settings.mixes && below(itemsPerClip, random) < mixturesPerClip) {
            // Tags and frames together would leave nothing known to be absent.
            if (const Run& other = drawRun(random); m_clips[other.clip].hasTags() == m_clips[run.clip].hasTags())
                mixItems(item, cut(other, random), *m_store.frontEnd());
        }
        appendItem(batch, item);
    }
    return batch;
}

} // namespace earmark
