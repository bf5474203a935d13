#include "embedding/point_block.h"

#include "vectors/vectorised.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace earmark {

PointBlock::PointBlock(const FrameMatrix<float>& points, std::span<const int> rows)
    : m_size(static_cast<int>(rows.size())), m_centre(meanOf(points, rows))
{
    const int panels = (m_size + pointsAtOnce - 1) / pointsAtOnce;
    m_coordinates.resize(panels * points.width);
    m_squaredNorms.resize(panels * pointsAtOnce);
    for (int point = 0; point < m_size; ++point) {
        Lanes* panel = &m_coordinates[point / pointsAtOnce * points.width];
        float squaredNorm = 0;
        // Otherwise the addresses would choose between a vector loop and a plain one, which round differently.
#pragma GCC ivdep
        for (int column = 0; column < points.width; ++column) {
            const float value = points.at(rows[point], column) - m_centre[column];
            panel[column].values[point % pointsAtOnce] = value;
            squaredNorm += value * value;
        }
        m_squaredNorms[point] = squaredNorm;
    }
}

EARMARK_VECTORISED void PointBlock::measureFew(const FrameMatrix<float>& queries, std::span<const int> rows,
                                               FrameMatrix<float>& centred, FrameMatrix<float>& distances) const
{
    const std::ptrdiff_t width = queries.width;
    float* offsets = centred.values.data();
    float squaredNorms[queriesAtOnce] = {};
    for (int query = 0; query < std::ssize(rows); ++query) {
        const float* values = &queries.at(rows[query], 0);
        float sum = 0;
#pragma GCC ivdep
        for (int column = 0; column < width; ++column) {
            const float offset = values[column] - m_centre[column];
            offsets[query * width + column] = offset;
            sum += offset * offset;
        }
        squaredNorms[query] = sum;
    }
    for (int first = 0; first < m_size; first += pointsAtOnce) {
        const Lanes* panel = &m_coordinates[first / pointsAtOnce * width];
        float products[queriesAtOnce][pointsAtOnce] = {};
        for (int column = 0; column < width; ++column) {
            // Unrolled first, this would be vectorised along the columns instead.
#pragma GCC unroll 1
            for (int lane = 0; lane < pointsAtOnce; ++lane) {
                for (int query = 0; query < queriesAtOnce; ++query)
                    products[query][lane] += offsets[query * width + column] * panel[column].values[lane];
            }
        }
        for (int query = 0; query < queriesAtOnce; ++query) {
            float* __restrict target = &distances.at(query, first);
#pragma GCC unroll 1
            for (int lane = 0; lane < pointsAtOnce; ++lane) {
                const float distance = squaredNorms[query] + m_squaredNorms[first + lane] - 2 * products[query][lane];
                target[lane] = distance > 0 ? distance : 0;
            }
        }
    }
}

std::vector<float> meanOf(const FrameMatrix<float>& points, std::span<const int> rows)
{
    std::vector<double> sums(points.width);
    for (const int row : rows)
        std::ranges::transform(sums, points.rows(row, 1), sums.begin(), std::plus());
    std::vector<float> mean(points.width);
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return static_cast<float>(sum / rows.size()); });
    return mean;
}

std::vector<int> firstRows(std::int64_t count)
{
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::vector<int> randomRows(int rowCount, int count, std::uint64_t seed)
{
    std::vector<int> rows = firstRows(rowCount);
    std::ranges::shuffle(rows, std::mt19937_64(seed));
    rows.resize(std::min(rowCount, count));
    return rows;
}

} // namespace earmark
