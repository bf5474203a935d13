#pragma once

#include <ATen/core/Tensor.h>

namespace earmark {

/// LibTorch's dropout draws its mask one number at a time on one core, which takes a quarter of a training step.
/// This one hashes each position with a seed from LibTorch's generator, so it is as repeatable.
class DropoutMask {
public:
    DropoutMask(double rate, std::uint32_t seed);

    static std::uint32_t drawSeed();

    /// 0 where a value is dropped, and elsewhere the factor that keeps the mean.
    float operator[](std::int64_t position) const
    {
        return scrambled(scrambled(static_cast<std::uint32_t>(position)) ^ m_seed) < m_dropBelow ? 0.0F : m_kept;
    }

private:
    /// Two rounds of multiplying and folding, after which every bit of the result depends on every bit of the value.
    static std::uint32_t scrambled(std::uint32_t value)
    {
        value = (value ^ value >> 16U) * 0x85EBCA6BU;
        value = (value ^ value >> 13U) * 0xC2B2AE35U;
        return value ^ value >> 16U;
    }

    std::uint32_t m_seed;
    std::uint32_t m_dropBelow;
    float m_kept;
};

at::Tensor fastDropout(const at::Tensor& input, double rate);

} // namespace earmark
