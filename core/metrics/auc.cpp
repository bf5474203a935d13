#include "metrics/auc.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace earmark {
namespace {

/// An integer that sorts as the score does. NaN passes no threshold, so it comes first.
std::uint32_t rankKey(float score)
{
    if (std::isnan(score))
        return 0;
    constexpr std::uint32_t signBit = 1U << 31;
    const auto magnitude = std::bit_cast<std::uint32_t>(std::abs(score));
    return score < 0 ? signBit - magnitude : signBit + magnitude;
}

/// A radix sort, which is several times quicker than std::sort on millions of frames.
void sortScores(std::vector<float>& scores)
{
    constexpr int digitBits = 11;
    constexpr std::uint32_t digitValues = 1U << digitBits;
    std::vector<float> sorted(scores.size());
    for (int shift = 0; shift < 32; shift += digitBits) {
        const auto digit = [shift](float score) { return (rankKey(score) >> shift) % digitValues; };
        std::array<std::size_t, digitValues> next{};
        for (const float score : scores)
            ++next[digit(score)];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
        for (const float score : scores)
            sorted[next[digit(score)]++] = score;
        scores.swap(sorted);
    }
}

} // namespace

std::optional<double> areaUnderRoc(std::vector<float> scoresWherePresent, std::vector<float> scoresWhereAbsent)
{
    if (scoresWherePresent.empty() || scoresWhereAbsent.empty())
        return std::nullopt;
    sortScores(scoresWherePresent);
    sortScores(scoresWhereAbsent);

    const std::size_t absentCount = scoresWhereAbsent.size();
    std::size_t below = 0;
    std::size_t notAbove = 0;
    std::uint64_t halfWins = 0;
    for (const float score : scoresWherePresent) {
        const std::uint32_t key = rankKey(score);
        while (below < absentCount && rankKey(scoresWhereAbsent[below]) < key)
            ++below;
        while (notAbove < absentCount && rankKey(scoresWhereAbsent[notAbove]) <= key)
            ++notAbove;
        halfWins += below + notAbove;
    }
    return static_cast<double>(halfWins) / static_cast<double>(2 * scoresWherePresent.size() * absentCount);
}

} // namespace earmark
