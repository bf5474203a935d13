#include "learning/torch/cpu/first_layer_kernels.h"

#include <array>
#include <limits>

namespace earmark {
namespace {

using Patch = std::array<float, (firstLayerPool + 2) * 3>;

Patch patchAt(const FirstLayerRow& row, std::int64_t column)
{
    Patch patch;
    for (int index = 0; index < std::ssize(patch); ++index)
        patch[index] = row.input[index / 3 * (row.columns + 2) + column + index % 3];
    return patch;
}

template <bool KeepsWinners, typename Element>
void forward(const FirstLayerRow row, const float* taps, Element* output, std::uint8_t* winners)
{
    for (std::int64_t column = 0; column < row.columns; ++column) {
        const Patch patch = patchAt(row, column);
#pragma omp simd
        for (std::int64_t channel = 0; channel < row.channels; ++channel) {
            float best = std::numeric_limits<float>::lowest();
            int winner = 0;
#pragma GCC unroll 5
            for (int candidate = 0; candidate < firstLayerPool; ++candidate) {
                float sum = taps[channel] * patch[candidate * 3];
#pragma GCC unroll 9
                for (int tap = 1; tap < firstLayerTaps; ++tap)
                    sum += taps[tap * row.channels + channel] * patch[candidate * 3 + tap];
                winner = sum > best ? candidate : winner;
                best = sum > best ? sum : best;
            }
            store(best, output[column * row.channels + channel]);
            if constexpr (KeepsWinners)
                winners[column * row.channels + channel] = static_cast<std::uint8_t>(winner);
        }
    }
}

template <typename Element>
void backward(const FirstLayerRow row, const Element* gradient, const std::uint8_t* winners, float* taps)
{
    for (std::int64_t column = 0; column < row.columns; ++column) {
        const Patch patch = patchAt(row, column);
#pragma omp simd
        for (std::int64_t channel = 0; channel < row.channels; ++channel) {
            const float slope = load(gradient[column * row.channels + channel]);
            const int winner = winners[column * row.channels + channel];
#pragma GCC unroll 9
            for (int tap = 0; tap < firstLayerTaps; ++tap) {
                float sum = taps[tap * row.channels + channel];
#pragma GCC unroll 5
                for (int candidate = 0; candidate < firstLayerPool; ++candidate)
                    sum += (winner == candidate ? slope : 0.0F) * patch[candidate * 3 + tap];
                taps[tap * row.channels + channel] = sum;
            }
        }
    }
}

} // namespace

EARMARK_VECTORISED void firstLayerForward(const FirstLayerRow& row, const float* taps, float* output,
                                          std::uint8_t* winners)
{
    winners != nullptr ? forward<true>(row, taps, output, winners) : forward<false>(row, taps, output, winners);
}

EARMARK_VECTORISED void firstLayerForward(const FirstLayerRow& row, const float* taps, Bfloat16Bits* output,
                                          std::uint8_t* winners)
{
    winners != nullptr ? forward<true>(row, taps, output, winners) : forward<false>(row, taps, output, winners);
}

EARMARK_VECTORISED void firstLayerBackward(const FirstLayerRow& row, const float* gradient, const std::uint8_t* winners,
                                           float* taps)
{
    backward(row, gradient, winners, taps);
}

EARMARK_VECTORISED void firstLayerBackward(const FirstLayerRow& row, const Bfloat16Bits* gradient,
                                           const std::uint8_t* winners, float* taps)
{
    backward(row, gradient, winners, taps);
}

} // namespace earmark
