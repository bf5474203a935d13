#include "learning/torch/held_features.h"

#include "learning/levels.h"

#include <ATen/ATen.h>

namespace earmark {
namespace {

// A table is [layers, items, columns].
enum Layer { Base, Mixed, Pasted, Layers };
enum Column {
    FirstValue,
    Values,
    Frames,
    Speed,
    BandsUp,
    Gain,
    MatchesLevel,
    Rises,
    PastedFrames = Rises + fittedBands
};

/// In a shape that spreads over an item's frames and values.
at::Tensor columnOf(const at::Tensor& excerpts, Column column)
{
    return excerpts.narrow(-1, column, 1).unsqueeze(-1);
}

std::int64_t itemFramesOf(const at::Tensor& excerpts)
{
    return excerpts.size(-1) - PastedFrames;
}

/// 0, 1, 2 and so on down the rows.
at::Tensor rowNumbers(std::int64_t count, const at::Tensor& excerpts)
{
    return at::arange(count, excerpts.options()).unsqueeze(1);
}

at::Tensor raised(const at::Tensor& values, const at::Tensor& rises)
{
    return at::where(values > levels::silence, (values + rises.to(at::kFloat)).clamp_(levels::silence, 1),
                     levels::silence);
}

/// Takes and gives [items, frames, values].
at::Tensor withoutBackground(const at::Tensor& features, const at::Tensor& excerpts)
{
    const auto spectra = features.narrow(2, 0, fittedValues).unflatten(2, {fittedSpectraPerFrame, fittedBands});
    const auto heard = spectra.slice(1, 0, {}, 2).mean(2);
    const auto count = (columnOf(excerpts, Frames) / 2).ceil_();
    const auto sorted = std::get<0>(at::where(rowNumbers(heard.size(1), excerpts) < count, heard, INFINITY).sort(1));
    const auto floors = sorted.take_along_dim((count * pastedBackgroundShare).to(at::kLong), 1) +
                        pastedStandingOutDecibels * levels::perDecibel;
    const auto isKept = excerpts.slice(1, PastedFrames).gt(0).view({features.size(0), -1, 1, 1});
    return at::cat({at::where(isKept & (spectra > floors.unsqueeze(1)), spectra, levels::silence).flatten(2),
                    features.slice(2, fittedValues)},
                   2);
}

} // namespace

at::Tensor tableOfMontages(const Batch& batch)
{
    const auto items = std::ssize(batch.montages);
    auto table = at::zeros({Layers, items, PastedFrames + batch.targets.frames() / items}, at::kDouble);
    auto rows = table.accessor<double, 3>();
    for (std::int64_t item = 0; item < items; ++item) {
        for (int index = 0; const Excerpt& excerpt : batch.montages[item]) {
            double* row = rows[excerpt.pastedFrames.empty() ? index++ : Pasted][item].data();
            row[FirstValue] = static_cast<double>(excerpt.firstValue);
            row[Values] = static_cast<double>(excerpt.values);
            row[Frames] = excerpt.frames;
            row[Speed] = excerpt.speed;
            row[BandsUp] = excerpt.bandsUp;
            row[Gain] = excerpt.gain;
            row[MatchesLevel] = excerpt.matchesLevel ? 1 : 0;
            std::ranges::copy(excerpt.rises, row + Rises);
            std::ranges::copy(excerpt.pastedFrames, row + PastedFrames);
        }
    }
    return table;
}

HeldFeatures::HeldFeatures(const Architecture& architecture, std::int64_t values, const FeatureReader& read,
                           at::Device device)
    : m_architecture(architecture),
      m_bands(architecture.frameValues - architecture.embeddingValues()),
      m_values(at::empty(values, at::device(device)))
{
    constexpr std::int64_t valuesAtOnce = 1 << 22;
    std::vector<float> piece;
    for (const at::Tensor& target : m_values.split(valuesAtOnce)) {
        piece.resize(target.numel());
        read(target.storage_offset(), piece);
        target.copy_(at::from_blob(piece.data(), target.sizes()));
    }
}

at::Tensor HeldFeatures::valuesAt(const at::Tensor& places) const
{
    return m_values.take(places.clamp_(0, m_values.numel() - 1));
}

at::Tensor HeldFeatures::plain(const at::Tensor& excerpts) const
{
    const auto first = columnOf(excerpts, FirstValue).to(at::kLong);
    const auto places = at::arange(itemFramesOf(excerpts) * m_architecture.frameValues, first.options())
                            .view({-1, m_architecture.frameValues});
    return at::where(places < columnOf(excerpts, Values).to(at::kLong), valuesAt(first + places),
                     m_architecture.silence());
}

at::Tensor HeldFeatures::warped(const at::Tensor& excerpts) const
{
    const int width = m_architecture.frameValues;
    const auto frames = rowNumbers(itemFramesOf(excerpts), excerpts);
    const auto speed = columnOf(excerpts, Speed);
    const auto given = columnOf(excerpts, Values) / width;
    const auto storedAt = [&](const at::Tensor& offsets, int count) {
        const auto starts = (columnOf(excerpts, FirstValue) + offsets).to(at::kLong);
        return valuesAt(starts + at::arange(count, starts.options()));
    };
    const auto spectraAt = [&](const at::Tensor& indices) {
        return storedAt(indices * fittedBands + (indices / fittedSpectraPerFrame).floor_() * (width - fittedValues),
                        fittedBands);
    };

    const auto last = given * fittedSpectraPerFrame - 1;
    const auto times = ((rowNumbers(frames.size(0) * fittedSpectraPerFrame, excerpts) + 0.5) * speed - 0.5)
                           .clamp_min_(0)
                           .minimum(last);
    const auto stretched = spectraAt(times.floor()).lerp_(spectraAt(times.ceil()), times.frac().to(at::kFloat));
    const auto bands =
        (at::arange(fittedBands, excerpts.options()) - columnOf(excerpts, BandsUp)).clamp_(0, fittedBands - 1);
    const auto bandsAt = [&](const at::Tensor& indices) {
        return stretched.gather(-1, indices.to(at::kLong).expand_as(stretched));
    };
    const auto shifted = bandsAt(bands.floor()).lerp_(bandsAt(bands.ceil()), bands.frac().to(at::kFloat));
    auto features = raised(shifted, excerpts.narrow(-1, Rises, fittedBands).unsqueeze(-2))
                        .unflatten(-2, {-1, fittedSpectraPerFrame})
                        .flatten(-2);
    if (width > fittedValues) {
        const auto nearest = ((frames + 0.5) * speed).floor_().minimum(given - 1);
        features = at::cat({features, storedAt(nearest * width + fittedValues, width - fittedValues)}, -1);
    }
    return at::where(frames < columnOf(excerpts, Frames), features, levels::silence);
}

at::Tensor HeldFeatures::powerOf(const at::Tensor& features) const
{
    const auto bands = features.narrow(-1, 0, m_bands);
    const auto powers = m_architecture.frontEnd == FrontEndKind::Waveform
                            ? bands.square()
                            : ((bands - 1) / levels::perLogOfPower).exp_() * (bands > levels::silence);
    return powers.sum({-2, -1}, true);
}

at::Tensor HeldFeatures::mixed(const at::Tensor& first, const at::Tensor& firstGain, const at::Tensor& second,
                               const at::Tensor& secondGain) const
{
    if (m_architecture.frontEnd == FrontEndKind::Waveform)
        return at::addcmul(first * firstGain.to(at::kFloat), second, secondGain.to(at::kFloat));
    const auto ours = raised(first.narrow(2, 0, m_bands), 2 * levels::perLogOfPower * firstGain.log());
    const auto theirs = raised(second.narrow(2, 0, m_bands), 2 * levels::perLogOfPower * secondGain.log());
    const auto lower = ours.minimum(theirs);
    const auto higher = ours.maximum(theirs);
    const auto nearness = (1 - (higher - lower) / levels::reachOfSums).relu_() * (lower > levels::silence);
    auto sum = higher.add(nearness.pow_(4), levels::doubling);
    if (m_architecture.embeddingValues() == 0)
        return sum;
    const auto share = (theirs > ours).mean(2, true, at::kFloat);
    return at::cat({sum, first.slice(2, m_bands).lerp(second.slice(2, m_bands), share)}, 2);
}

at::Tensor HeldFeatures::render(const at::Tensor& table) const
{
    const bool isFitted = m_architecture.frontEnd == FrontEndKind::FittedMel;
    const auto both = table.narrow(0, Base, Pasted);
    const auto layers = isFitted ? warped(table) : plain(both);

    const auto powers = powerOf(layers.narrow(0, Base, Pasted)) / columnOf(both, Frames).clamp_min(1);
    const auto each = (powers[Base] * powers[Mixed] * columnOf(table[Mixed], MatchesLevel)).sqrt_() / 2;
    const auto gains = at::where(each > 0, (each / powers).sqrt_(), columnOf(both, Gain));
    auto sum = mixed(layers[Base], gains[Base], layers[Mixed], gains[Mixed]);
    if (!isFitted)
        return sum;
    return mixed(sum, columnOf(table[Base], Gain), withoutBackground(layers[Pasted], table[Pasted]),
                 columnOf(table[Pasted], Gain));
}

} // namespace earmark
