#include "learning/torch/dropout.h"

#include "learning/torch/cpu/elements.h"

#include <ATen/Parallel.h>
#include <torch/nn.h>

namespace earmark {
namespace {

constexpr std::int64_t hashValues = std::int64_t{1} << 32;

template <typename Element>
EARMARK_VECTORISED void fill(Element* factors, std::int64_t begin, std::int64_t end, const DropoutMask mask)
{
    for (auto index = begin; index < end; ++index)
        store(mask[index], factors[index]);
}

} // namespace

DropoutMask::DropoutMask(double rate, std::uint32_t seed)
    : m_seed(seed),
      m_dropBelow(static_cast<std::uint32_t>(rate * hashValues)),
      m_kept(static_cast<float>(1 / (1 - rate)))
{
}

std::uint32_t DropoutMask::drawSeed()
{
    return static_cast<std::uint32_t>(at::randint(hashValues, {}, at::kLong).item<std::int64_t>());
}

at::Tensor fastDropout(const at::Tensor& input, double rate)
{
    if (!input.is_cpu())
        return at::dropout(input, rate, true);

    const DropoutMask mask(rate, DropoutMask::drawSeed());
    const auto factors = at::empty_like(input);
    withElementType(factors, [&]<typename Element>(Element*) {
        at::parallel_for(0, factors.numel(), at::internal::GRAIN_SIZE, [&](std::int64_t begin, std::int64_t end) {
            fill(elementsOf<Element>(factors), begin, end, mask);
        });
    });
    return input * factors;
}

} // namespace earmark
