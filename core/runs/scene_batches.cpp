#include "runs/scene_batches.h"

#include "runs/batch_items.h"
#include "workflows/frame_targets.h"

namespace earmark {
namespace {

constexpr int validationScenes = 64;

double chunkSeconds(const Architecture& architecture)
{
    return static_cast<double>(architecture.chunkFrames) / architecture.frameRate;
}

} // namespace

SceneBatches::SceneBatches(SoundBank bank, std::optional<Span<double>> snr, std::shared_ptr<const FrontEnd> frontEnd)
    : m_frontEnd(std::move(frontEnd)),
      m_synthesizer(std::move(bank), {.seconds = chunkSeconds(m_frontEnd->architecture()), .snr = snr})
{
}

std::pair<Clip, FrameMatrix<float>> SceneBatches::scene(std::uint64_t seed, int index) const
{
    const Architecture& architecture = m_frontEnd->architecture();
    const Scene scene = m_synthesizer.scene(seed, index);
    Clip clip{.frames = architecture.chunkFrames};
    for (const SampleSpans& spans : scene.present) {
        const FrameSpans present = framesTouched(spans, architecture.sampleRate, architecture.frameRate);
        clip.classes.push_back({present, clip.all().without(present)});
    }
    return {clip, m_frontEnd->compute({0, clip.frames}, scene.samples)};
}

Batch SceneBatches::batch(int items, std::uint64_t seed) const
{
    Batch batch;
    for (int index = 0; index < items; ++index) {
        auto [clip, features] = scene(seed, index);
        Batch item = labelledItem(clip, {0, clip.frames}, static_cast<int>(clip.frames));
        item.features = std::move(features);
        appendItem(batch, item);
    }
    return batch;
}

std::vector<Clip> SceneBatches::storeScenes(FeatureStore& store) const
{
    std::vector<Clip> clips;
    for (int index = 0; index < validationScenes; ++index) {
        auto [clip, features] = scene(0, index);
        store.reserve(clip);
        store.write(clip.firstRow, features.values);
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace earmark
