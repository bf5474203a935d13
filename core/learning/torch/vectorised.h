#pragma once

#include <bit>
#include <cstdint>

// One copy of the function for each width of vector, chosen when the module loads.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define EARMARK_VECTORISED __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define EARMARK_VECTORISED
#endif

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
