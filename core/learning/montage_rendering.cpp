#include "learning/montage_rendering.h"

#include "learning/levels.h"
#include "vectors/vectorised.h"

#include <numeric>

namespace earmark {
namespace {

using Features = FrameMatrix<float>;

template <typename Matrix>
auto spectrumAt(Matrix& features, std::int64_t index)
{
    return features.rows(index / fittedSpectraPerFrame, 1)
        .subspan(index % fittedSpectraPerFrame * fittedBands, fittedBands);
}

void blend(std::span<const float> first, std::span<const float> second, double share, std::span<float> result)
{
    const auto weight = static_cast<float>(share);
    std::ranges::transform(first, second, result.begin(), [=](float x, float y) { return x + weight * (y - x); });
}

EARMARK_VECTORISED void warp(const Features& given, const Excerpt& excerpt, Features& result)
{
    for (int frame = 0; frame < excerpt.frames; ++frame) {
        const auto nearest = std::min(static_cast<std::int64_t>((frame + 0.5) * excerpt.speed), given.frames() - 1);
        std::ranges::copy(given.rows(nearest, 1).subspan(fittedValues), result.rows(frame, 1).begin() + fittedValues);
    }

    // The outermost bands go on beyond the edges.
    const int edge = static_cast<int>(std::abs(excerpt.bandsUp)) + 2;
    std::vector<float> padded(fittedBands + 2 * edge);
    const auto inside = std::span(padded).subspan(edge, fittedBands);
    const double firstBand = edge - excerpt.bandsUp;
    const auto from = std::span(padded).subspan(static_cast<int>(firstBand));
    const auto lastSpectrum = static_cast<int>(given.frames() * fittedSpectraPerFrame - 1);
    for (int index = 0; index < excerpt.frames * fittedSpectraPerFrame; ++index) {
        const double place = std::clamp<double>((index + 0.5) * excerpt.speed - 0.5, 0, lastSpectrum);
        const int before = static_cast<int>(place);
        blend(spectrumAt(given, before), spectrumAt(given, std::min(before + 1, lastSpectrum)), place - before, inside);
        std::fill_n(padded.begin(), edge, inside.front());
        std::fill_n(padded.rbegin(), edge, inside.back());
        const auto spectrum = spectrumAt(result, index);
        blend(from.first(fittedBands), from.subspan(1, fittedBands), firstBand - std::floor(firstBand), spectrum);
        std::ranges::transform(spectrum, excerpt.rises, spectrum.begin(),
                               [](float level, float rise) { return levels::raised(level, rise); });
    }
}

EARMARK_VECTORISED void removeBackground(const Excerpt& excerpt, Features& features)
{
    std::array<float, fittedBands> floors{};
    std::vector<float> heard((excerpt.frames + 1) / 2);
    const auto place =
        heard.begin() + static_cast<std::ptrdiff_t>(pastedBackgroundShare * static_cast<double>(heard.size()));
    for (int band = 0; band < fittedBands; ++band) {
        for (std::int64_t index = 0; index < std::ssize(heard); ++index)
            heard[index] = (features.at(2 * index, band) + features.at(2 * index, fittedBands + band)) / 2;
        std::ranges::nth_element(heard, place);
        floors.at(band) = *place + pastedStandingOutDecibels * levels::perDecibel;
    }
    for (int index = 0; index < excerpt.frames * fittedSpectraPerFrame; ++index) {
        const bool isKept = excerpt.pastedFrames[index / fittedSpectraPerFrame];
        const auto spectrum = spectrumAt(features, index);
        std::ranges::transform(spectrum, floors, spectrum.begin(), [=](float level, float floor) {
            return level > floor && isKept ? level : levels::silence;
        });
    }
}

Features featuresOf(const Excerpt& excerpt, std::int64_t frames, const Architecture& architecture,
                    const FeatureReader& read)
{
    Features features(frames, architecture.frameValues, architecture.silence());
    if (architecture.frontEnd != FrontEndKind::FittedMel) {
        read(excerpt.firstValue, std::span(features.values).first(excerpt.values));
        return features;
    }
    Features given(excerpt.values / features.width, features.width);
    read(excerpt.firstValue, given.values);
    warp(given, excerpt, features);
    if (!excerpt.pastedFrames.empty())
        removeBackground(excerpt, features);
    return features;
}

EARMARK_VECTORISED void mix(Features& first, float firstGain, const Features& second, float secondGain,
                            const Architecture& architecture)
{
    if (architecture.frontEnd == FrontEndKind::Waveform) {
        std::ranges::transform(first.values, second.values, first.values.begin(),
                               [=](float x, float y) { return firstGain * x + secondGain * y; });
        return;
    }
    const int bands = first.width - architecture.embeddingValues();
    const float firstRise = 2 * levels::perLogOfPower * std::log(firstGain);
    const float secondRise = 2 * levels::perLogOfPower * std::log(secondGain);
    for (std::int64_t frame = 0; frame < first.frames(); ++frame) {
        const auto own = first.rows(frame, 1);
        const auto other = second.rows(frame, 1);
        int louder = 0;
        for (int band = 0; band < bands; ++band) {
            const float ours = levels::raised(own[band], firstRise);
            const float theirs = levels::raised(other[band], secondRise);
            louder += theirs > ours ? 1 : 0;
            own[band] = levels::sumOf(ours, theirs);
        }
        blend(own.subspan(bands), other.subspan(bands), 1.0 * louder / bands, own.subspan(bands));
    }
}

Features featuresOf(const Montage& montage, std::int64_t frames, const Architecture& architecture,
                    const FeatureReader& read)
{
    Features sum = featuresOf(montage.front(), frames, architecture, read);
    for (const Excerpt& excerpt : std::span(montage).subspan(1)) {
        const Features other = featuresOf(excerpt, frames, architecture, read);
        const double ours = excerpt.matchesLevel ? powerOf(sum.values, architecture) / montage.front().frames : 0;
        const double theirs = excerpt.matchesLevel ? powerOf(other.values, architecture) / excerpt.frames : 0;
        const double each = std::sqrt(ours * theirs) / 2;
        mix(sum, static_cast<float>(each > 0 ? std::sqrt(each / ours) : 1), other,
            static_cast<float>(each > 0 ? std::sqrt(each / theirs) : excerpt.gain), architecture);
    }
    return sum;
}

} // namespace

double powerOf(std::span<const float> frames, const Architecture& architecture)
{
    if (architecture.frontEnd == FrontEndKind::Waveform)
        return std::transform_reduce(frames.begin(), frames.end(), frames.begin(), 0.0);
    const int bands = architecture.frameValues - architecture.embeddingValues();
    double sum = 0;
    for (auto row = frames.begin(); row != frames.end(); row += architecture.frameValues)
        sum = std::transform_reduce(row, row + bands, sum, std::plus(), levels::powerOf);
    return sum;
}

Batch rendered(Batch batch, const Architecture& architecture, const FeatureReader& read)
{
    batch.features.width = architecture.frameValues;
    batch.features.values.reserve(batch.targets.frames() * architecture.frameValues);
    for (const Montage& montage : batch.montages)
        batch.features.append(
            featuresOf(montage, batch.targets.frames() / std::ssize(batch.lengths), architecture, read).values);
    batch.montages.clear();
    return batch;
}

} // namespace earmark
