#include "runs/batch_sampler.h"

#include "runs/batch_items.h"
#include "runs/item_variation.h"

#include <stdexcept>

namespace earmark {
namespace {

// For each clip, the second paper has six other variants and four mixtures.
constexpr int mixturesPerClip = 4;
constexpr int itemsPerClip = 11;

constexpr double widestStretch = 1.25;
constexpr double widestShiftBands = 2.5;
constexpr double mixedShare = 0.5;
constexpr double pastedShare = 0.5;
constexpr double softestPasteDecibels = -6;
constexpr double loudestPasteDecibels = 6;

std::int64_t below(std::int64_t limit, Random& random)
{
    return random.whole(0, limit - 1);
}

} // namespace

BatchSampler::BatchSampler(std::vector<Clip> clips, const Architecture& architecture, SamplerSettings settings)
    : m_clips(std::move(clips)), m_architecture(architecture), m_settings(std::move(settings))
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

const BatchSampler::Run& BatchSampler::drawFrom(const Pool& pool, Random& random)
{
    const auto chosen = std::ranges::upper_bound(pool.weightsSoFar, below(pool.weightsSoFar.back(), random));
    return pool.runs[chosen - pool.weightsSoFar.begin()];
}

const BatchSampler::Run& BatchSampler::drawRun(Random& random) const
{
    const bool onEvent = !m_presentByClass.empty() && below(2, random) == 0;
    return drawFrom(onEvent ? random.oneOf(m_presentByClass) : m_known, random);
}

Batch BatchSampler::cut(const Run& run, int itemFrames, Random& random) const
{
    const Clip& clip = m_clips[run.clip];
    const auto anchor = run.frames.start + below(run.frames.length(), random);
    auto start = std::max<std::int64_t>(0, anchor - below(itemFrames, random));
    if (m_settings.avoidsPadding)
        start = std::min(start, std::max<std::int64_t>(0, clip.frames - itemFrames));
    const FrameSpan part{start, std::min(start + itemFrames, clip.frames)};

    // Otherwise a waveform network would meet each window at one phase only, and could learn it by heart.
    const bool isNudged = m_settings.mixes && m_architecture.frontEnd == FrontEndKind::Waveform;
    return storedItem(clip, part, itemFrames, m_architecture.frameValues,
                      isNudged ? below(m_architecture.frameValues / 4, random) : 0);
}

Batch BatchSampler::varied(const Run& run, Random& random) const
{
    const int frames = m_settings.itemFrames;
    Batch item;
    if (uses(Method::Warping)) {
        // A tag is about the whole clip, which must still fit.
        const double speed = std::pow(widestStretch, random.between(m_clips[run.clip].hasTags() ? 0 : -1, 1));
        item = cut(run, static_cast<int>(std::ceil(frames * speed)), random);
        item = warped(item, speed, random.between(-widestShiftBands, widestShiftBands), frames);
    } else {
        item = cut(run, frames, random);
    }
    if (uses(Method::Equalising))
        equalise(item, random);
    return item;
}

Batch BatchSampler::item(Random& random) const
{
    const Run& run = drawRun(random);
    Batch item = varied(run, random);
    // Tags and frames together would leave nothing known to be absent.
    const auto isAlike = [&](const Run& other) { return m_clips[other.clip].hasTags() == m_clips[run.clip].hasTags(); };
    const bool isBlockMixed = m_settings.mixes && below(itemsPerClip, random) < mixturesPerClip;
    if (isBlockMixed || (uses(Method::Mixing) && random.between(0, 1) < mixedShare)) {
        if (const Run& other = drawRun(random); isAlike(other)) {
            Batch second = varied(other, random);
            excerptOf(second).matchesLevel = isBlockMixed;
            addItem(item, second);
        }
    }
    if (uses(Method::Pasting) && !m_presentByClass.empty() && random.between(0, 1) < pastedShare) {
        const Run& other = drawFrom(random.oneOf(m_presentByClass), random);
        if (m_clips[other.clip].hasTags() || !isAlike(other))
            return item;
        Batch events = varied(other, random);
        keepOnlyEvents(events, item.lengths.front());
        excerptOf(events).gain = std::pow(10, random.between(softestPasteDecibels, loudestPasteDecibels) / 20);
        addItem(item, events);
    }
    return item;
}

Batch BatchSampler::batch(int items, std::uint64_t seed) const
{
    Random random(seed, 0);
    Batch batch;
    for (int index = 0; index < items; ++index)
        appendItem(batch, item(random));
    return batch;
}

} // namespace earmark
