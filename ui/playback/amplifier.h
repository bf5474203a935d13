#pragma once

#include <cstddef>
#include <span>

namespace earmark {

/// Applies a gain, and turns it down smoothly ahead of any peak that would clip. Not thread-safe.
class Amplifier {
public:
    Amplifier(int sampleRate, double decibels);

    /// The gain glides there.
    void setGain(double decibels);

    /// How many samples past its output apply() wants to see. With fewer it still never clips.
    std::size_t lookAhead() const { return m_lookAhead; }

    /// Fills the output from the start of the input.
    void apply(std::span<const float> input, std::span<float> output);

private:
    std::size_t m_lookAhead;
    int m_holdLength;
    double m_attackStep;
    double m_glideStep;
    double m_wanted;
    double m_gain;
    int m_holdLeft = 0;
};

} // namespace earmark
