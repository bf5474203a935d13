#pragma once

#include "learning/data.h"

namespace earmark {

/// A copy of some points, laid out so that distances to all of them are a matrix product. They are kept relative to
/// their centre, so rounding grows with the block's radius and not with its distance from the origin.
class PointBlock {
public:
    /// Takes at least one row.
    PointBlock(const FrameMatrix<float>& points, std::span<const int> rows);

    const std::vector<float>& centre() const { return m_centre; }

    /// Calls `take` for each of the rows in turn, with its place among them and its squared distance to each point.
    template <typename Take>
    void measure(const FrameMatrix<float>& queries, std::span<const int> rows, const Take& take) const
    {
        FrameMatrix<float> centred(queriesAtOnce, queries.width);
        FrameMatrix<float> distances(queriesAtOnce, static_cast<int>(m_squaredNorms.size()));
        for (int first = 0; first < std::ssize(rows); first += queriesAtOnce) {
            const int count = std::min(queriesAtOnce, static_cast<int>(rows.size()) - first);
            measureFew(queries, rows.subspan(first, count), centred, distances);
            for (int query = 0; query < count; ++query)
                take(first + query, std::span<const float>(&distances.at(query, 0), m_size));
        }
    }

private:
    // The sums of this many queries and points fill the registers of AVX2.
    static constexpr int queriesAtOnce = 6;
    static constexpr int pointsAtOnce = 16;

    struct alignas(64) Lanes {
        float values[pointsAtOnce] = {};
    };

    void measureFew(const FrameMatrix<float>& queries, std::span<const int> rows, FrameMatrix<float>& centred,
                    FrameMatrix<float>& distances) const;

    int m_size;
    std::vector<float> m_centre;
    std::vector<Lanes> m_coordinates; ///< For each pointsAtOnce points, each of their columns
    std::vector<float> m_squaredNorms;
};

std::vector<float> meanOf(const FrameMatrix<float>& points, std::span<const int> rows);

/// 0, 1, 2 and so on.
std::vector<int> firstRows(std::int64_t count);

/// `count` different rows out of `rowCount`, or all if there are no more, in random order.
std::vector<int> randomRows(int rowCount, int count, std::uint64_t seed);

} // namespace earmark
