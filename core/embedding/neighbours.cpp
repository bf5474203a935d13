#include "embedding/neighbours.h"

#include "embedding/point_block.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <stdexcept>

namespace earmark {
namespace {

/// Sorts as the distance and then the row do, because the bits of floats that are not negative sort as their values.
using Key = std::uint64_t;

Key keyOf(float squaredDistance, int row)
{
    return Key{std::bit_cast<std::uint32_t>(squaredDistance)} << 32U | static_cast<std::uint32_t>(row);
}

Neighbour neighbourOf(Key key)
{
    return {static_cast<int>(key), std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U))};
}

/// The nearest so far. Trimming a longer list now and then is faster than a heap.
class Shortlist {
public:
    explicit Shortlist(int count) : m_count(count) {}

    void offer(std::span<const float> distances, std::span<const int> rows)
    {
        if (m_keys.size() < m_size + rows.size())
            m_keys.resize(m_size + rows.size());
        std::size_t size = m_size;
        const float limit = m_limit;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            m_keys[size] = keyOf(distances[index], rows[index]);
            size += distances[index] < limit ? 1 : 0;
        }
        m_size = size;
        if (m_size > 2 * m_count)
            trim();
    }

    void write(std::span<Neighbour> target)
    {
        if (m_size > m_count)
            trim();
        const auto keys = std::span(m_keys).first(m_size);
        std::ranges::sort(keys);
        std::ranges::transform(keys, target.begin(), neighbourOf);
    }

private:
    void trim()
    {
        const auto keys = std::span(m_keys).first(m_size);
        std::ranges::nth_element(keys, keys.begin() + m_count - 1);
        m_limit = neighbourOf(keys[m_count - 1]).squaredDistance;
        m_size = m_count;
    }

    std::size_t m_count;
    std::size_t m_size = 0;
    float m_limit = std::numeric_limits<float>::infinity();
    std::vector<Key> m_keys;
};

struct Cell {
    /// The places of a group's points.
    std::pair<int, int> placesOf(int group) const
    {
        if (group < groups.front() || group > groups.back())
            return {0, 0};
        const auto found = std::ranges::equal_range(groups, group);
        return {found.begin() - groups.begin(), found.end() - groups.begin()};
    }

    std::vector<int> rows; ///< Sorted by group
    std::vector<int> groups;
    std::optional<PointBlock> block;
};

class Index {
public:
    Index(const FrameMatrix<float>& points, std::span<const int> groups, const Cells& cells, Workers& workers)
        : m_points(points), m_cells(cells.size()), m_centres(0, points.width)
    {
        workers.forEach(cellCount(), [&](int index) {
            Cell& cell = m_cells[index];
            const auto groupOf = [&](int row) { return groups.empty() ? row : groups[row]; };
            cell.rows = cells[index];
            std::ranges::stable_sort(cell.rows, {}, groupOf);
            std::ranges::transform(cell.rows, std::back_inserter(cell.groups), groupOf);
            cell.block.emplace(points, cell.rows);
        });
        for (const Cell& cell : m_cells)
            m_centres.append(cell.block->centre());
        m_centreBlock.emplace(m_centres, firstRows(cellCount()));
    }

    int cellCount() const { return static_cast<int>(m_cells.size()); }

    /// The points of one cell visit much the same cells, so they share each visit's matrix product.
    void searchFrom(int home, int candidates, FrameMatrix<Neighbour>& neighbours) const
    {
        const Cell& queries = m_cells[home];
        const std::vector<std::vector<int>> visitors = visitorsByCell(home, candidates);
        std::vector<Shortlist> shortlists(queries.rows.size(), Shortlist(neighbours.width));
        std::vector<int> rows;
        for (const int index : nearestCellsFirst(home)) {
            const Cell& cell = m_cells[index];
            rows.clear();
            for (const int query : visitors[index])
                rows.push_back(queries.rows[query]);
            if (rows.empty())
                continue;
            cell.block->measure(m_points, rows, [&](int place, std::span<const float> distances) {
                const int query = visitors[index][place];
                const auto [ownFirst, ownEnd] = cell.placesOf(queries.groups[query]);
                shortlists[query].offer(distances.first(ownFirst), std::span(cell.rows).first(ownFirst));
                shortlists[query].offer(distances.subspan(ownEnd), std::span(cell.rows).subspan(ownEnd));
            });
        }
        for (std::size_t query = 0; query < shortlists.size(); ++query)
            shortlists[query].write(neighbours.rows(queries.rows[query], 1));
    }

private:
    /// Home comes first even among equals, so that copies of one point do not all choose the same few neighbours.
    static std::vector<Key> keysOfCells(std::span<const float> distances, int home)
    {
        std::vector<Key> keys(distances.size());
        for (int cell = 0; cell < std::ssize(distances); ++cell)
            keys[cell] = keyOf(distances[cell] + std::numeric_limits<float>::min(), cell);
        keys[home] = keyOf(0, home);
        return keys;
    }

    /// In this order the shortlists soon refuse most candidates.
    std::vector<int> nearestCellsFirst(int home) const
    {
        std::vector<int> order;
        m_centreBlock->measure(m_centres, std::span(&home, 1), [&](int, std::span<const float> distances) {
            std::vector<Key> keys = keysOfCells(distances, home);
            std::ranges::sort(keys);
            for (const Key key : keys)
                order.push_back(neighbourOf(key).row);
        });
        return order;
    }

    /// Each point visits the cells with the nearest centres, until they hold enough points of other groups.
    std::vector<std::vector<int>> visitorsByCell(int home, int candidates) const
    {
        const Cell& queries = m_cells[home];
        std::vector<std::vector<int>> visitors(m_cells.size());
        m_centreBlock->measure(m_points, queries.rows, [&](int query, std::span<const float> distances) {
            std::vector<Key> keys = keysOfCells(distances, home);
            std::ranges::make_heap(keys, std::greater());
            for (int found = 0; found < candidates && !keys.empty(); keys.pop_back()) {
                std::ranges::pop_heap(keys, std::greater());
                const int index = neighbourOf(keys.back()).row;
                const auto [ownFirst, ownEnd] = m_cells[index].placesOf(queries.groups[query]);
                const int others = static_cast<int>(m_cells[index].rows.size()) - (ownEnd - ownFirst);
                if (others > 0)
                    visitors[index].push_back(query);
                found += others;
            }
        });
        return visitors;
    }

    const FrameMatrix<float>& m_points;
    std::vector<Cell> m_cells;
    FrameMatrix<float> m_centres;
    std::optional<PointBlock> m_centreBlock;
};

} // namespace

FrameMatrix<Neighbour> nearestNeighbours(const FrameMatrix<float>& points, const Cells& cells,
                                         const NeighbourSearch& search, Workers& workers,
                                         const Workers::Progress& progress)
{
    if (search.count < 1 || (!search.groups.empty() && std::ssize(search.groups) != points.frames()))
        throw std::invalid_argument("A neighbour search needs a count, and a group for every point or for none");
    FrameMatrix<Neighbour> neighbours(points.frames(), search.count);
    if (points.frames() == 0)
        return neighbours;
    const Index index(points, search.groups, cells, workers);
    const int candidates = std::max(search.candidates, 16 * search.count);
    workers.forEach(index.cellCount(), [&](int cell) { index.searchFrom(cell, candidates, neighbours); }, progress);
    return neighbours;
}

} // namespace earmark
