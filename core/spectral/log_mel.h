#pragma once

#include "base/span.h"

#include <memory>
#include <optional>
#include <span>

namespace earmark {

struct MelSettings {
    int sampleRate = 0;
    int windowLength = 0;
    int frameRate = 0;
    int bands = 0;
    std::optional<Span<double>> fittedHertz; ///< See MelBands
};

/// Log-mel features. Frame i stands for the time from i / frameRate to (i + 1) / frameRate. Its periodic Hann window
/// starts at sample floor((i + 0.5) * sampleRate / frameRate + 0.5) - windowLength / 2, so that rounding never adds up.
/// The bands are triangles of height 1 on Slaney's mel scale, from 0 to half the rate. A level is in dB against a
/// full-scale sine, clamped to [-100, 0], and then dB / 50 + 1. All methods are thread-safe.
class LogMel {
public:
    static constexpr float silence = -1.0F;

    /// A band's power is 1 for a full-scale sine. Silence has none.
    static float featureOf(float power);
    static float powerOf(float feature);

    static constexpr float featuresPerDecibel = 0.02F;

    /// Silence stays silent.
    static float raised(float feature, float rise)
    {
        return feature > silence ? std::clamp(feature + rise, silence, 1.0F) : silence;
    }

    /// The feature of two sounds together, within 0.1 dB. It has no logarithm, so that loops over it vectorise.
    static float sumOf(float first, float second)
    {
        constexpr float doubling = 3.0103F * featuresPerDecibel;
        constexpr float reach = 8 * doubling;
        const float lower = std::min(first, second);
        const float higher = std::max(first, second);
        const float nearness = std::max(0.0F, 1 - (higher - lower) / reach) * (lower > silence ? 1.0F : 0.0F);
        return higher + doubling * (nearness * nearness) * (nearness * nearness);
    }

    explicit LogMel(const MelSettings& settings);
    ~LogMel();

    /// Frames that cover that many samples; the last may be partial.
    std::int64_t frameCount(std::int64_t samples) const;

    /// The samples that these frames look at. They may lie outside the recording.
    SampleSpan samplesFor(FrameSpan frames) const;

    /// Takes exactly samplesFor(frames), with zeros outside the recording, and writes features[frame][band].
    void compute(FrameSpan frames, std::span<const float> samples, std::span<float> features) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace earmark
