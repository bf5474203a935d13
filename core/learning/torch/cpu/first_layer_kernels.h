#pragma once

#include "learning/torch/cpu/elements.h"

namespace earmark {

constexpr int firstLayerPool = 5;
constexpr int firstLayerTaps = 9;

struct FirstLayerRow {
    const float* input; ///< [firstLayerPool + 2][columns + 2], with the padding
    std::int64_t columns;
    std::int64_t channels;
};

// Taps are [firstLayerTaps][channels]. All other arrays are [columns][channels].

/// Unless it is null, `winners` gets the row that each maximum came from.
void firstLayerForward(const FirstLayerRow& row, const float* taps, float* output, std::uint8_t* winners);
void firstLayerForward(const FirstLayerRow& row, const float* taps, Bfloat16Bits* output, std::uint8_t* winners);

/// Adds to the gradient of the taps.
void firstLayerBackward(const FirstLayerRow& row, const float* gradient, const std::uint8_t* winners, float* taps);
void firstLayerBackward(const FirstLayerRow& row, const Bfloat16Bits* gradient, const std::uint8_t* winners,
                        float* taps);

} // namespace earmark
