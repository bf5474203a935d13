#pragma once

#include "vectors/vectorised.h"

#include <ATen/Parallel.h>

#include <bit>
#include <cstdint>
#include <numbers>

namespace earmark {

/// Plain bits, because compilers do not vectorise loops over LibTorch's own type.
using Bfloat16Bits = std::uint16_t;

inline float load(float value)
{
    return value;
}

inline float load(Bfloat16Bits value)
{
    return std::bit_cast<float>(std::uint32_t{value} << 16U);
}

inline void store(float value, float& target)
{
    target = value;
}

inline void store(float value, Bfloat16Bits& target)
{
    target = static_cast<Bfloat16Bits>((std::bit_cast<std::uint32_t>(value) + 0x8000U) >> 16U);
}

/// Right to about 1e-7. Compilers do not vectorise std::exp.
inline float sigmoid(float value)
{
    constexpr float rounder = 0x1.8p23F; // A sum with this holds the nearest whole number in its last bits
    const float limited = value < -80 ? -80 : value > 80 ? 80 : value;
    const float rounded = rounder - limited * std::numbers::log2e_v<float>;
    const float rest = (rounder - rounded) * std::numbers::ln2_v<float> - limited;
    float series = 1;
#pragma GCC unroll 6
    for (int term = 6; term > 0; --term)
        series = 1 + series * (rest * (1.0F / term));
    return 1 / (1 + series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(rounded) + 127U) << 23U));
}

/// Some rows of a matrix with a column for each channel.
struct ChannelRows {
    std::int64_t begin;
    std::int64_t end;
    int channels;

    /// The action takes the position of the row's first value, and the channel. Channels must not affect each other.
    template <typename Action>
    void forEachValue(const Action& action) const
    {
        for (auto start = begin * channels; start < end * channels; start += channels) {
#pragma omp simd
            for (int channel = 0; channel < channels; ++channel)
                action(start, channel);
        }
    }
};

/// Shared among LibTorch's threads.
template <typename Action>
void forEachIndex(std::int64_t count, const Action& action)
{
    at::parallel_for(0, count, 1, [&](std::int64_t index, std::int64_t end) {
        for (; index < end; ++index)
            action(index);
    });
}

/// For a tensor of float or bfloat16: calls the action with a null pointer to the type that holds its elements.
template <typename Tensor, typename Action>
void withElementType(const Tensor& tensor, const Action& action)
{
    if (tensor.element_size() == sizeof(Bfloat16Bits))
        action(static_cast<Bfloat16Bits*>(nullptr));
    else
        action(static_cast<float*>(nullptr));
}

template <typename Element, typename Tensor>
Element* elementsOf(const Tensor& tensor)
{
    return static_cast<Element*>(tensor.data_ptr());
}

} // namespace earmark
