#pragma once

#include <memory>
#include <span>

namespace earmark {

/// Of a periodic Hann window, scaled so that a full-scale sine peaks at 1.
float hannWeight(int sample, int windowLength);

/// The power in each frequency bin of a frame under that window.
/// A result depends on its own frame alone, and is the same in every run.
/// Not thread-safe, but cheap to make: all objects of one length share a plan that lasts as long as the process.
class PowerSpectrum {
public:
    /// Seconds of audio at any rate. The constructor throws an Error outside 2 to this.
    static constexpr int longestWindow = 1 << 22;

    explicit PowerSpectrum(int windowLength);
    ~PowerSpectrum();

    int bins() const;

    /// Takes windowLength samples and writes bins() values.
    void compute(std::span<const float> frame, std::span<float> power);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace earmark
