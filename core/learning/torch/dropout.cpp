#include "learning/torch/dropout.h"

#include "learning/torch/vectorised.h"

#include <ATen/Parallel.h>
#include <torch/nn.h>

namespace earmark {
namespace {

/// Two rounds of multiplying and folding, after which every bit of the result depends on every bit of the value.
std::uint32_t scrambled(std::uint32_t value)
{
    value = (value ^ value >> 16U) * 0x85EBCA6BU;
    value = (value ^ value >> 13U) * 0xC2B2AE35U;
    return value ^ value >> 16U;
}

template <typename Element>
EARMARK_VECTORISED void fillMask(Element* mask, std::int64_t begin, std::int64_t end, std::uint32_t seed,
                                 std::uint32_t dropBelow, Element kept)
{
    for (auto index = begin; index < end; ++index)
        mask[index] = scrambled(scrambled(static_cast<std::uint32_t>(index)) ^ seed) < dropBelow ? Element{} : kept;
}

} // namespace

at::Tensor fastDropout(const at::Tensor& input, double rate)
{
    if (!input.is_cpu())
        return at::dropout(input, rate, true);

    constexpr std::int64_t values = std::int64_t{1} << 32;
    const auto seed = static_cast<std::uint32_t>(at::randint(values, {}, at::kLong).item<std::int64_t>());
    const auto mask = at::empty_like(input);
    withElementType(mask, [&]<typename Element>(Element*) {
        Element kept;
        store(static_cast<float>(1 / (1 - rate)), kept);
        at::parallel_for(0, mask.numel(), at::internal::GRAIN_SIZE, [&](std::int64_t begin, std::int64_t end) {
            fillMask(static_cast<Element*>(mask.data_ptr()), begin, end, seed,
                     static_cast<std::uint32_t>(rate * values), kept);
        });
    });
    return input * mask;
}

} // namespace earmark
