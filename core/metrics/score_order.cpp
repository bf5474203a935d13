#include "metrics/score_order.h"

#include <array>
#include <numeric>

namespace earmark {

// A radix sort, which is several times quicker than std::sort on millions of frames.
void sortByRank(std::vector<RankedItem>& items)
{
    constexpr int digitBits = 11;
    constexpr std::uint32_t digitValues = 1U << digitBits;
    std::vector<RankedItem> sorted(items.size());
    for (int shift = 0; shift < 32; shift += digitBits) {
        const auto digit = [shift](RankedItem item) { return (item.rank >> shift) % digitValues; };
        std::array<std::size_t, digitValues> next{};
        for (const RankedItem item : items)
            ++next[digit(item)];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
        for (const RankedItem item : items)
            sorted[next[digit(item)]++] = item;
        items.swap(sorted);
    }
}

} // namespace earmark
