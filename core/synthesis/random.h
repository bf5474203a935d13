#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <random>

namespace earmark {

/// Gives the same numbers with every standard library, which the standard's distributions do not.
class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}

    /// One of many independent streams.
    Random(std::uint64_t seed, std::uint64_t stream)
    {
        std::seed_seq words{seed, seed >> 32U, stream, stream >> 32U};
        m_engine.seed(words);
    }

    double between(double low, double high) { return std::lerp(low, high, m_engine() / double{std::mt19937::max()}); }

    /// From low to high, both included.
    std::int64_t whole(std::int64_t low, std::int64_t high)
    {
        const std::uint64_t upper = m_engine();
        return low + static_cast<std::int64_t>((upper << 32U | m_engine()) % (high - low + 1));
    }

    template <typename Items>
    const auto& oneOf(const Items& items)
    {
        return items[whole(0, std::ssize(items) - 1)];
    }

    /// The weights are whole numbers.
    template <typename Items, typename Weight>
    const auto& weighted(const Items& items, Weight weightOf)
    {
        std::int64_t inAll = 0;
        for (const auto& item : items)
            inAll += std::invoke(weightOf, item);
        auto item = items.begin();
        for (std::int64_t left = whole(0, inAll - 1); (left -= std::invoke(weightOf, *item)) >= 0;)
            ++item;
        return *item;
    }

    /// A sum of twelve, which is normal enough within six deviations.
    double normal(double mean, double deviation)
    {
        double sum = 0;
        for (int term = 0; term < 12; ++term)
            sum += between(-0.5, 0.5);
        return mean + deviation * sum;
    }

private:
    std::mt19937 m_engine;
};

} // namespace earmark
