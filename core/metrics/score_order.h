#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace earmark {

/// An integer that rises as the score falls.
using ScoreRank = std::uint32_t;

/// NaN passes no threshold, so it comes last.
constexpr ScoreRank rankOfNan = std::numeric_limits<ScoreRank>::max();
constexpr ScoreRank rankOfZero = 1U << 31;

inline ScoreRank rankOf(float score)
{
    if (std::isnan(score))
        return rankOfNan;
    const auto magnitude = std::bit_cast<ScoreRank>(std::abs(score));
    return score < 0 ? rankOfZero + magnitude : rankOfZero - magnitude;
}

inline float scoreOf(ScoreRank rank)
{
    return rank > rankOfZero ? -std::bit_cast<float>(rank - rankOfZero) : std::bit_cast<float>(rankOfZero - rank);
}

struct RankedItem {
    ScoreRank rank = 0;
    std::uint32_t index = 0;
};

/// By falling score, in linear time. Ties keep their order.
void sortByRank(std::vector<RankedItem>& items);

} // namespace earmark
