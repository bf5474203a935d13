#include "synthesis/augmentation.h"

#include "synthesis/levels.h"

#include <rubberband/RubberBandStretcher.h>

#include <algorithm>
#include <array>

namespace earmark {
namespace {

using Engine = RubberBand::RubberBandStretcher;
using Kind = Augmentation::Kind;

// With its short window the finer engine is as fast as the other, which moves onsets by up to 0.14 s.
// Offline, it removes its own delay. It never plans with our FFTW, which is the single-precision library.
constexpr Engine::Options engineOptions =
    Engine::OptionProcessOffline | static_cast<int>(Engine::OptionEngineFiner) | Engine::OptionWindowShort;
constexpr std::size_t pieceLength = 1024;

struct CurvePoint {
    double input = 0; ///< Both in dB
    double output = 0;
};

constexpr std::array<CurvePoint, 7> filmCurve = {
    {{-90, -90}, {-70, -64}, {-43, -37}, {-31, -31}, {-26, -26}, {-16, -21}, {4, -20}}};
constexpr std::array<CurvePoint, 7> musicCurve = {
    {{-90, -90}, {-70, -58}, {-55, -43}, {-31, -31}, {-26, -26}, {-16, -21}, {4, -20}}};

constexpr double attackSeconds = 0.1;
constexpr double decaySeconds = 0.3;
constexpr double blockSeconds = 0.01;

std::vector<float> stretched(std::span<const float> samples, int sampleRate, double time, double pitch)
{
    Engine engine(sampleRate, 1, engineOptions, time, pitch);
    engine.setExpectedInputDuration(samples.size());
    engine.setMaxProcessSize(pieceLength);
    std::vector<float> output;
    for (std::size_t start = 0; start < samples.size(); start += pieceLength) {
        const float* piece = samples.data() + start;
        const std::size_t length = std::min(pieceLength, samples.size() - start);
        engine.process(&piece, length, start + length == samples.size());
        for (int count = engine.available(); count > 0; count = engine.available()) {
            output.resize(output.size() + count);
            float* target = output.data() + output.size() - count;
            engine.retrieve(&target, count);
        }
    }
    output.resize(std::llround(static_cast<double>(samples.size()) * time));
    return output;
}

/// Beyond the ends of the curve the gain stays as it is there.
double gainAt(double rms, std::span<const CurvePoint> curve)
{
    const double level = std::clamp(20 * std::log10(rms), curve.front().input, curve.back().input);
    const auto high = std::ranges::lower_bound(curve.subspan(1), level, {}, &CurvePoint::input);
    const auto low = std::prev(high);
    return amplitudeOf(std::lerp(low->output, high->output, (level - low->input) / (high->input - low->input)) - level);
}

std::vector<float> compressed(std::span<const float> samples, int sampleRate, std::span<const CurvePoint> curve)
{
    std::vector<float> output(samples.begin(), samples.end());
    const auto blockLength = static_cast<std::size_t>(std::ceil(blockSeconds * sampleRate));
    // Starting from silence would let the first tenth of a second of every loud clip through.
    double envelope = rmsOf(samples.first(std::min(blockLength, samples.size())));
    double gain = gainAt(envelope, curve);
    for (std::size_t start = 0; start < output.size(); start += blockLength) {
        const auto block = std::span(output).subspan(start, std::min(blockLength, output.size() - start));
        const double rms = rmsOf(block);
        envelope = std::lerp(rms, envelope, std::exp(-blockSeconds / (rms > envelope ? attackSeconds : decaySeconds)));
        const double step = (gainAt(envelope, curve) - gain) / static_cast<double>(blockLength);
        for (float& sample : block)
            sample *= static_cast<float>(gain += step);
    }
    return output;
}

} // namespace

std::vector<Augmentation> paperAugmentations()
{
    return {{Kind::TimeStretch, 0.81}, {Kind::TimeStretch, 0.93}, {Kind::TimeStretch, 1.07}, {Kind::TimeStretch, 1.18},
            {Kind::PitchShift, -2},    {Kind::PitchShift, -1},    {Kind::PitchShift, 1},     {Kind::PitchShift, 2},
            {Kind::FilmCompression},   {Kind::MusicCompression}};
}

std::vector<float> augmented(std::span<const float> samples, int sampleRate, const Augmentation& augmentation)
{
    if (augmentation.kind == Kind::TimeStretch)
        return stretched(samples, sampleRate, timeScale(augmentation), 1);
    if (augmentation.kind == Kind::PitchShift)
        return stretched(samples, sampleRate, 1, std::exp2(augmentation.amount / 12));
    return compressed(samples, sampleRate, augmentation.kind == Kind::FilmCompression ? filmCurve : musicCurve);
}

double timeScale(const Augmentation& augmentation)
{
    return augmentation.kind == Kind::TimeStretch ? 1 / augmentation.amount : 1;
}

} // namespace earmark
