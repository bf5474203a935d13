#pragma once

#include "runs/feature_store.h"
#include "synthesis/scene_synthesizer.h"

namespace earmark {

/// Synthesises what a network is pre-trained on: scenes of one chunk each, never the same twice.
class SceneBatches {
public:
    SceneBatches(SoundBank bank, std::optional<Span<double>> snr, std::shared_ptr<const FrontEnd> frontEnd);

    const QStringList& classes() const { return m_synthesizer.bank().classes; }

    /// Thread-safe, and a function of the seed alone.
    Batch batch(int items, std::uint64_t seed) const;

    /// Other scenes of the same sounds, for validation.
    std::vector<Clip> storeScenes(FeatureStore& store) const;

private:
    std::pair<Clip, FrameMatrix<float>> scene(std::uint64_t seed, int index) const;

    std::shared_ptr<const FrontEnd> m_frontEnd;
    SceneSynthesizer m_synthesizer;
};

} // namespace earmark
