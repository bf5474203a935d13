#pragma once

#include <cstdint>

namespace earmark {

/// The seed of one part of a seeded job, such as a step. Near seeds and near parts give unrelated results.
constexpr std::uint64_t seedOfPart(std::uint64_t seed, std::uint64_t part)
{
    std::uint64_t value = (seed + 1) * 0x9E3779B97F4A7C15U + part;
    value = (value ^ value >> 31U) * 0xBF58476D1CE4E5B9U;
    return value ^ value >> 29U;
}

} // namespace earmark
