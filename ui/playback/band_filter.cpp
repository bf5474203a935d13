#include "playback/band_filter.h"

#include <complex>
#include <numbers>
#include <ranges>

namespace earmark {
namespace {

constexpr int order = 12;

// As a fraction of the rate. A narrower band rings for longer, so this bounds the margin, to about a million samples.
constexpr double narrowest = 1.0 / 40'000;

constexpr double settledLevel = 1e-4;

// Keeps the ringing in digital silence from decaying into denormal numbers, which are slow.
constexpr double inaudibleOffset = 1e-20;

} // namespace

BandFilter::BandFilter(Span<double> hertz, int sampleRate)
{
    double low = std::clamp(hertz.start / sampleRate, 0.0, 0.5);
    double high = std::clamp(hertz.end / sampleRate, low, 0.5);
    if (high - low < narrowest) {
        low = std::clamp((low + high - narrowest) / 2, 0.0, 0.5 - narrowest);
        high = low + narrowest;
    }
    const bool cutsBelow = low > narrowest / 2;
    const bool cutsAbove = high < 0.5 - narrowest / 2;

    // The analogue frequencies that the bilinear transform maps to the edges.
    low = std::tan(std::numbers::pi * low);
    high = std::tan(std::numbers::pi * high);
    for (int index = 0; index < order / 2; ++index) {
        const auto prototype = std::polar(1.0, std::numbers::pi * (2 * index + 1 + order) / (2 * order));
        if (cutsBelow && cutsAbove) {
            const auto middle = prototype * (high - low) / 2.0;
            const auto offset = std::sqrt(middle * middle - low * high);
            for (const auto pole : {middle + offset, middle - offset})
                addAnalogueSection({.linear = high - low}, pole.real(), std::norm(pole));
        } else if (cutsBelow) {
            addAnalogueSection({.square = 1}, prototype.real() * low, low * low);
        } else if (cutsAbove) {
            addAnalogueSection({.constant = high * high}, prototype.real() * high, high * high);
        }
    }
}

/// The section has the pole and its conjugate.
void BandFilter::addAnalogueSection(Quadratic zeros, double poleReal, double poleNorm)
{
    const Quadratic poles{1, -2 * poleReal, poleNorm};
    const double scale = poles.square + poles.linear + poles.constant;
    const auto bilinear = [scale](const Quadratic& analogue) {
        const auto [a, b, c] = analogue;
        return Quadratic{(a + b + c) / scale, 2 * (c - a) / scale, (a - b + c) / scale};
    };
    m_sections.push_back({bilinear(zeros), bilinear(poles)});

    const double decayPerSample = std::log(m_sections.back().poles.constant) / 2;
    m_margin = std::max<std::int64_t>(m_margin, std::llround(std::log(settledLevel) / decayPerSample));
}

double BandFilter::Section::step(double input)
{
    const double output = zeros.square * input + carry;
    carry = zeros.linear * input + laterCarry - poles.linear * output;
    laterCarry = zeros.constant * input + inaudibleOffset - poles.constant * output;
    return output;
}

void BandFilter::apply(std::span<float> samples) const
{
    const auto run = [this](auto&& inOrder) {
        std::vector<Section> sections = m_sections;
        for (float& sample : inOrder) {
            double value = sample;
            for (Section& section : sections)
                value = section.step(value);
            sample = static_cast<float>(value);
        }
    };
    run(samples);
    run(samples.subspan(m_margin) | std::views::reverse);
}

} // namespace earmark
