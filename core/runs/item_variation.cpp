#include "runs/item_variation.h"

#include "spectral/log_mel.h"

#include <numbers>

namespace earmark {
namespace {

constexpr double gainDecibels = 6;
constexpr double colourDecibels = 3;
constexpr int colourWaves = 4;
constexpr double backgroundShare = 0.2;
constexpr float standingOutDecibels = 6;
constexpr int framesAroundEvents = 1;

using Spectrum = std::array<float, fittedBands>;

template <typename Features>
auto spectrumAt(Features& features, std::int64_t index)
{
    return features.rows(index / fittedSpectraPerFrame, 1)
        .subspan(index % fittedSpectraPerFrame * fittedBands, fittedBands);
}

void blend(std::span<const float> first, std::span<const float> second, double share, std::span<float> result)
{
    const auto weight = static_cast<float>(share);
    std::ranges::transform(first, second, result.begin(), [=](float x, float y) { return x + weight * (y - x); });
}

Spectrum backgroundOf(const Batch& item)
{
    Spectrum background{};
    std::vector<float> levels((item.lengths.front() + 1) / 2);
    const auto place =
        levels.begin() + static_cast<std::ptrdiff_t>(backgroundShare * static_cast<double>(levels.size()));
    for (int band = 0; band < fittedBands; ++band) {
        for (std::int64_t index = 0; index < std::ssize(levels); ++index)
            levels[index] = (item.features.at(2 * index, band) + item.features.at(2 * index, fittedBands + band)) / 2;
        std::ranges::nth_element(levels, place);
        background.at(band) = *place;
    }
    return background;
}

} // namespace

Batch warped(const Batch& item, double speed, double bands, int frames)
{
    const int given = item.lengths.front();
    const int length = std::clamp(static_cast<int>(given / speed), 1, frames);
    Batch result{{frames, item.features.width, LogMel::silence},
                 {frames, item.targets.width, Target::Unknown},
                 item.tags,
                 {length}};
    for (int frame = 0; frame < length; ++frame) {
        const int nearest = std::min(static_cast<int>((frame + 0.5) * speed), given - 1);
        std::ranges::copy(item.targets.rows(nearest, 1), result.targets.rows(frame, 1).begin());
        std::ranges::copy(item.features.rows(nearest, 1).subspan(fittedValues),
                          result.features.rows(frame, 1).begin() + fittedValues);
    }

    // The outermost bands go on beyond the edges.
    const int edge = static_cast<int>(std::abs(bands)) + 2;
    std::vector<float> padded(fittedBands + 2 * edge);
    const auto inside = std::span(padded).subspan(edge, fittedBands);
    const double firstBand = edge - bands;
    const auto from = std::span(padded).subspan(static_cast<int>(firstBand));
    const int lastSpectrum = given * fittedSpectraPerFrame - 1;
    for (int index = 0; index < length * fittedSpectraPerFrame; ++index) {
        const double place = std::clamp<double>((index + 0.5) * speed - 0.5, 0, lastSpectrum);
        const int before = static_cast<int>(place);
        blend(spectrumAt(item.features, before), spectrumAt(item.features, std::min(before + 1, lastSpectrum)),
              place - before, inside);
        std::fill_n(padded.begin(), edge, inside.front());
        std::fill_n(padded.rbegin(), edge, inside.back());
        blend(from.first(fittedBands), from.subspan(1, fittedBands), firstBand - std::floor(firstBand),
              spectrumAt(result.features, index));
    }
    return result;
}

void equalise(Batch& item, Random& random)
{
    Spectrum rises{};
    rises.fill(static_cast<float>(random.between(-gainDecibels, gainDecibels)) * LogMel::featuresPerDecibel);
    for (int wave = 1; wave <= colourWaves; ++wave) {
        const double height = random.between(0, colourDecibels) * LogMel::featuresPerDecibel;
        const double phase = random.between(0, 2);
        for (int band = 0; band < fittedBands; ++band)
            rises.at(band) +=
                static_cast<float>(height * std::cos(std::numbers::pi * (phase + 1.0 * wave * band / fittedBands)));
    }
    for (int index = 0; index < item.lengths.front() * fittedSpectraPerFrame; ++index) {
        const auto spectrum = spectrumAt(item.features, index);
        std::ranges::transform(spectrum, rises, spectrum.begin(),
                               [](float level, float rise) { return LogMel::raised(level, rise); });
    }
}

void removeBackground(Batch& item)
{
    const int length = item.lengths.front();
    const Spectrum background = backgroundOf(item);
    std::vector<bool> isNearEvent(length);
    for (int frame = 0; frame < length; ++frame) {
        const int first = std::max(0, frame - framesAroundEvents);
        const auto near = item.targets.rows(first, std::min(length, frame + framesAroundEvents + 1) - first);
        isNearEvent[frame] = std::ranges::find(near, Target::Present) != near.end();
    }
    for (int index = 0; index < length * fittedSpectraPerFrame; ++index) {
        const auto spectrum = spectrumAt(item.features, index);
        if (!isNearEvent[index / fittedSpectraPerFrame]) {
            std::ranges::fill(spectrum, LogMel::silence);
            std::ranges::fill(item.targets.rows(index / fittedSpectraPerFrame, 1), Target::Absent);
            continue;
        }
        std::ranges::transform(spectrum, background, spectrum.begin(), [](float level, float floor) {
            return level > floor + standingOutDecibels * LogMel::featuresPerDecibel ? level : LogMel::silence;
        });
    }
}

} // namespace earmark
