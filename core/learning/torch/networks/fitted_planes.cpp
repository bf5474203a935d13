#include "learning/torch/networks/fitted_planes.h"

#include "learning/torch/cpu/elements.h"

#include <ATen/ATen.h>

namespace earmark {
namespace {

constexpr float lowestContrast = -0.2F;
constexpr float contrastGain = 2;

/// Takes [batch, frames, bands], and gives a row for each stretch.
at::Tensor backgroundOf(const at::Tensor& levels, const at::Tensor& isSilent)
{
    constexpr float aboveAnyLevel = 8;
    const auto depths = at::where(isSilent, -aboveAnyLevel, -levels).unsqueeze(2).permute({0, 3, 1, 2});
    const auto stretches = at::avg_pool2d(depths, {stretchFrames, 1}, {stretchFrames, 1}, 0, true);
    return -at::max_pool2d(stretches, {2 * stretchesEachWay + 1, 1}, 1, {stretchesEachWay, 0})
                .squeeze(3)
                .transpose(1, 2);
}

/// Of one item. LibTorch folds the planes a value at a time, which takes as long as a convolution.
template <typename Element>
EARMARK_VECTORISED void fold(const float* spectra, std::int64_t frames, std::int64_t frameStride,
                             const float* background, Element* planes)
{
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        std::array<std::array<Element, fittedBands>, foldedChannels / 2> rows;
        for (std::int64_t spectrum = 0; spectrum < fittedSpectraPerFrame; ++spectrum) {
            for (int band = 0; band < fittedBands; ++band) {
                const float level = spectra[frame * frameStride + spectrum * fittedBands + band];
                const float contrast = level - background[frame / stretchFrames * fittedBands + band];
                store(level, rows[spectrum][band]);
                store(contrastGain * std::max(contrast, lowestContrast), rows[fittedSpectraPerFrame + spectrum][band]);
            }
        }
        for (std::int64_t pair = 0; pair < fittedBands / 2; ++pair) {
            for (std::size_t row = 0; row < rows.size(); ++row)
                std::memcpy(planes + (pair * frames + frame) * foldedChannels + 2 * row, &rows[row][2 * pair],
                            2 * sizeof(Element));
        }
    }
}

} // namespace

at::Tensor planesOf(const at::Tensor& spectra, const at::Tensor& isSilent, at::ScalarType precision)
{
    static_assert(fittedSpectraPerFrame == 2);
    const auto frames = spectra.size(1);
    const auto levels = spectra.unflatten(2, {fittedSpectraPerFrame, fittedBands});
    const auto background = backgroundOf(levels.select(2, 0).lerp(levels.select(2, 1), 0.5), isSilent).contiguous();
    if (!spectra.is_cpu()) {
        const auto ofFrames =
            background.unsqueeze(2).expand({-1, -1, stretchFrames, -1}).flatten(1, 2).narrow(1, 0, frames);
        const auto contrast = (levels - ofFrames.unsqueeze(2)).clamp_min_(lowestContrast).mul_(contrastGain);
        return at::cat({levels, contrast}, 2).to(precision).unflatten(3, {-1, 2}).permute({0, 3, 1, 2, 4}).flatten(3);
    }
    auto planes = at::empty({spectra.size(0), fittedBands / 2, frames, foldedChannels}, precision);
    withElementType(planes, [&]<typename Element>(Element*) {
        forEachIndex(spectra.size(0), [&](std::int64_t item) {
            fold(elementsOf<float>(spectra) + item * spectra.stride(0), frames, spectra.stride(1),
                 elementsOf<float>(background) + item * background.stride(0),
                 elementsOf<Element>(planes) + item * planes.stride(0));
        });
    });
    return planes;
}

} // namespace earmark
