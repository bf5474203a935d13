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

    static constexpr float featuresPerDecibel = 0.02F;

    /// A band's power is 1 for a full-scale sine.
    static float featureOf(float power);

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
