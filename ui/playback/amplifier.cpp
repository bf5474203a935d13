#include "playback/amplifier.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace earmark {
namespace {

constexpr double ceiling = 0.98;
constexpr double lookAheadSeconds = 0.005;
constexpr double attackDecibelsPerSecond = 40 / lookAheadSeconds;
constexpr double glideDecibelsPerSecond = 200;

// The gain must not rise between the peaks of a low note, which would distort it.
constexpr double holdSeconds = 0.02;

double factorOf(double decibels)
{
    return std::pow(10, decibels / 20);
}

} // namespace

Amplifier::Amplifier(int sampleRate, double decibels)
    : m_lookAhead(std::lround(lookAheadSeconds * sampleRate)),
      m_holdLength(static_cast<int>(holdSeconds * sampleRate)),
      m_attackStep(factorOf(attackDecibelsPerSecond / sampleRate)),
      m_glideStep(factorOf(glideDecibelsPerSecond / sampleRate)),
      m_wanted(factorOf(decibels)),
      m_gain(m_wanted)
{
}

void Amplifier::setGain(double decibels)
{
    m_wanted = factorOf(decibels);
}

void Amplifier::apply(std::span<const float> input, std::span<float> output)
{
    // For each sample, the most gain from which there is still time to come down for every later one.
    std::vector<double> allowed(input.size() + 1, std::max(m_gain, m_wanted));
    for (std::size_t index = input.size(); index-- > 0;) {
        const double level = std::abs(input[index]);
        const double gain = std::min(allowed[index + 1] * m_attackStep, allowed.back());
        allowed[index] = level * gain > ceiling ? ceiling / level : gain;
    }
    for (std::size_t index = 0; index < output.size(); ++index) {
        const double next = std::clamp(m_wanted, m_gain / m_glideStep, m_holdLeft > 0 ? m_gain : m_gain * m_glideStep);
        m_holdLeft = allowed[index] < next ? m_holdLength : std::max(m_holdLeft - 1, 0);
        m_gain = std::min(next, allowed[index]);
        output[index] = static_cast<float>(input[index] * m_gain);
    }
}

} // namespace earmark
