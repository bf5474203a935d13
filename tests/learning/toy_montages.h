#pragma once

#include "learning/montage_rendering.h"
#include "learning/toy_batch.h"

#include <algorithm>
#include <utility>

namespace earmark::test {

/// A toy batch's features as a store, and its items as every kind of montage of them.
struct ToyMontages {
    ToyMontages(const Architecture& architecture, int items)
        : batch(toyBatch(architecture, items, Known::Frames)), stored(std::exchange(batch.features, {}).values)
    {
        std::minstd_rand random(2);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        const bool isFitted = architecture.frontEnd == FrontEndKind::FittedMel;
        const int frames = architecture.chunkFrames;
        const auto excerptOf = [&](int item) {
            const int given = item % 4 == 1 ? 1 + frames / 2 : frames;
            const int late = architecture.frontEnd == FrontEndKind::Waveform ? item : 0;
            Excerpt excerpt{std::int64_t{item} * frames * architecture.frameValues + late,
                            std::int64_t{given} * architecture.frameValues - late, given};
            if (isFitted && item % 5 != 0) {
                excerpt.speed = between(0.8, 1.25);
                excerpt.bandsUp = between(-2.5, 2.5);
                excerpt.frames = std::clamp(static_cast<int>(given / excerpt.speed), 1, frames);
                excerpt.rises.resize(fittedBands);
                std::ranges::generate(excerpt.rises, [&] { return static_cast<float>(between(-0.1, 0.1)); });
            }
            return excerpt;
        };
        for (int item = 0; item < items; ++item) {
            Montage& montage = batch.montages.emplace_back(1, excerptOf(item));
            if (item % 3 > 0)
                montage.emplace_back(excerptOf((item + 1) % items)).matchesLevel = item % 3 == 2;
            if (isFitted && item % 2 == 0) {
                Excerpt& pasted = montage.emplace_back(excerptOf((item + 3) % items));
                pasted.gain = between(0.5, 2);
                pasted.pastedFrames.assign(pasted.frames, true);
                pasted.pastedFrames.front() = false;
            }
        }
    }

    FeatureReader reader() const
    {
        return [this](std::int64_t first, std::span<float> values) {
            std::copy_n(stored.begin() + first, values.size(), values.begin());
        };
    }

    Batch batch;
    std::vector<float> stored;
};

} // namespace earmark::test
