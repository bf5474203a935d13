#pragma once

#include "synthesis/sound_bank.h"

namespace earmark {

class Random;

constexpr SecondSpan sceneSecondsRange{0.5, 600};
constexpr Span<double> defaultSnr{5, 25};

struct SceneSettings {
    double seconds = 5; ///< Within sceneSecondsRange

    /// In dB, of each event over the background. If the bank has no backgrounds, setting it asks for generated noise.
    std::optional<Span<double>> snr;
};

struct Scene {
    std::vector<float> samples;
    std::vector<SampleSpans> present; ///< By class
};

/// Mixes excerpts of a bank's sounds into scenes with exact labels, by the recipe of Jung et al.
class SceneSynthesizer {
public:
    /// The bank needs at least one class.
    SceneSynthesizer(SoundBank bank, SceneSettings settings);

    const SoundBank& bank() const { return m_bank; }
    std::int64_t sceneLength() const { return m_length; }

    /// Thread-safe, and the same for the same seed and index.
    Scene scene(std::uint64_t seed, std::int64_t index) const;

private:
    std::vector<float> background(Random& random) const;
    double eventRms(double backgroundRms, Random& random) const;

    SoundBank m_bank;
    std::int64_t m_length;
    Span<double> m_snr;
    std::vector<std::vector<float>> m_noises;
    double m_meanRms = 0;
    double m_rmsDeviation = 0;
};

} // namespace earmark
