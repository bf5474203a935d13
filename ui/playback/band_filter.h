#pragma once

#include "base/span.h"

#include <span>

namespace earmark {

/// A Butterworth band-pass that runs forwards and then backwards, so that it moves no sound in time, however narrow
/// it is. The edges are 6 dB down. A band that touches 0 or half the rate is open on that side.
class BandFilter {
public:
    /// Passes everything.
    BandFilter() = default;
    BandFilter(Span<double> hertz, int sampleRate);

    /// So many samples at each end of what apply() is given only let the filter settle, and must be dropped.
    std::int64_t margin() const { return m_margin; }

    void apply(std::span<float> samples) const;

private:
    /// A polynomial of the second degree.
    struct Quadratic {
        double square = 0;
        double linear = 0;
        double constant = 0;
    };

    struct Section {
        Quadratic zeros;
        Quadratic poles;
        double carry = 0;
        double laterCarry = 0;

        double step(double input);
    };

    void addAnalogueSection(Quadratic zeros, double poleReal, double poleNorm);

    std::vector<Section> m_sections;
    std::int64_t m_margin = 0;
};

} // namespace earmark
