#include "embedding/affinities.h"

#include "embedding/four_floats.h"
#include "embedding/point_block.h"
#include "vectors/vectorised.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

namespace earmark {
namespace {

constexpr int rowsPerPart = 256;
constexpr int stepsFetchedAhead = 32;

class Transposed {
public:
    explicit Transposed(const FrameMatrix<Affinity>& matrix)
        : m_starts(matrix.frames() + 1), m_entries(matrix.values.size())
    {
        for (const Affinity& entry : matrix.values)
            ++m_starts[entry.column + 1];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        std::vector<std::size_t> next = m_starts;
        for (int row = 0; row < matrix.frames(); ++row) {
            for (const Affinity& entry : matrix.rows(row, 1))
                m_entries[next[entry.column]++] = {row, entry.value};
        }
    }

    /// Sorted by column.
    std::span<const Affinity> row(int index) const
    {
        return {m_entries.data() + m_starts[index], m_entries.data() + m_starts[index + 1]};
    }

private:
    std::vector<std::size_t> m_starts;
    std::vector<Affinity> m_entries;
};

/// Of two rows that are sorted by column.
std::vector<Affinity> scaledSum(std::span<const Affinity> first, std::span<const Affinity> second, float scale)
{
    std::vector<Affinity> entries(first.size() + second.size());
    std::ranges::merge(first, second, entries.begin(), {}, &Affinity::column, &Affinity::column);
    std::size_t size = 0;
    for (const Affinity entry : entries) {
        if (size == 0 || entries[size - 1].column != entry.column)
            entries[size++] = {entry.column, 0};
        entries[size - 1].value += entry.value * scale;
    }
    entries.resize(size);
    return entries;
}

/// Four positions, as a vector for each axis. This is faster than the gather instructions of wider vectors.
template <int Dimensions, typename Row>
std::array<FourFloats, Dimensions> positionsAt(const float* positions, const Row* rows)
{
    if constexpr (Dimensions == 1) {
        return {FourFloats{positions[rows[0]], positions[rows[1]], positions[rows[2]], positions[rows[3]]}};
    } else {
        using TwoPairs = double __attribute__((vector_size(sizeof(FourFloats))));
        const auto pairAt = [&](std::size_t row) {
            double pair = 0;
            std::memcpy(&pair, positions + 2 * row, sizeof(pair));
            return pair;
        };
        const auto low = std::bit_cast<FourFloats>(TwoPairs{pairAt(rows[0]), pairAt(rows[1])});
        const auto high = std::bit_cast<FourFloats>(TwoPairs{pairAt(rows[2]), pairAt(rows[3])});
        return {__builtin_shufflevector(low, high, 0, 2, 4, 6), __builtin_shufflevector(low, high, 1, 3, 5, 7)};
    }
}

/// Sums the attraction on four points.
template <int Dimensions>
struct Pull {
    void add(const std::array<FourFloats, Dimensions>& others, FourFloats affinities)
    {
        std::array<FourFloats, Dimensions> offsets;
        FourFloats denominators = {1, 1, 1, 1};
        for (int axis = 0; axis < Dimensions; ++axis) {
            offsets[axis] = own[axis] - others[axis];
            denominators += offsets[axis] * offsets[axis];
        }
        for (int axis = 0; axis < Dimensions; ++axis)
            sums[axis] += affinities / denominators * offsets[axis];
    }

    std::array<FourFloats, Dimensions> own;
    std::array<FourFloats, Dimensions> sums = {};
};

} // namespace

Affinities::Affinities(FrameMatrix<Neighbour> neighbours, double perplexity, Workers& workers,
                       const Workers::Progress& progress)
{
    const int count = static_cast<int>(neighbours.frames());
    FrameMatrix<Affinity> conditional(count, neighbours.width);
    const auto calibrateRows = [&](int first, int end) {
        for (int row = first; row < end; ++row) {
            calibrate(neighbours.rows(row, 1), perplexity, conditional.rows(row, 1));
            std::ranges::sort(conditional.rows(row, 1), {}, &Affinity::column);
        }
    };
    workers.forRanges(count, rowsPerPart, calibrateRows, stageOf(progress, 0, 0.7));
    neighbours = {}; // Lowers the peak of memory

    const Transposed transposed(conditional);
    m_parts.resize((count + rowsPerPart - 1) / rowsPerPart);
    const auto addTransposed = [&](int first, int end) {
        std::vector<std::vector<Affinity>> rows;
        for (int row = first; row < end; ++row)
            rows.push_back(scaledSum(conditional.rows(row, 1), transposed.row(row), 0.5F / count));
        m_parts[first / rowsPerPart] = partOf(first, rows);
    };
    workers.forRanges(count, rowsPerPart, addTransposed, stageOf(progress, 0.7, 1));
}

Affinities::Part Affinities::partOf(int firstRow, const std::vector<std::vector<Affinity>>& rows)
{
    std::vector<int> order = firstRows(std::ssize(rows));
    std::ranges::stable_sort(order, std::greater(), [&](int row) { return rows[row].size(); });
    Part part;
    int stepCount = 0;
    for (int first = 0; first < std::ssize(rows); first += lanes) {
        const int length = static_cast<int>(rows[order[first]].size());
        Slice slice = {{}, std::min(lanes, static_cast<int>(rows.size()) - first), stepCount, stepCount + length};
        for (int lane = 0; lane < slice.rowCount; ++lane)
            slice.rows[lane] = firstRow + order[first + lane];
        part.slices.push_back(slice);
        stepCount += length;
    }
    part.steps.resize(stepCount + stepsFetchedAhead);
    for (const Slice& slice : part.slices) {
        for (int lane = 0; lane < slice.rowCount; ++lane) {
            Step* step = &part.steps[slice.firstStep];
            for (const Affinity& entry : rows[slice.rows[lane] - firstRow]) {
                step->columns[lane] = entry.column;
                step->values[lane] = entry.value;
                ++step;
            }
        }
    }
    return part;
}

template <int Dimensions>
EARMARK_VECTORISED void Affinities::attractIn(const Part& part, const float* positions, float* attraction)
{
    for (const Slice& slice : part.slices) {
        Pull<Dimensions> low = {positionsAt<Dimensions>(positions, &slice.rows[0])};
        Pull<Dimensions> high = {positionsAt<Dimensions>(positions, &slice.rows[4])};
        for (const Step* step = &part.steps[slice.firstStep]; step < &part.steps[slice.endStep]; ++step) {
            __builtin_prefetch(step + stepsFetchedAhead);
            low.add(positionsAt<Dimensions>(positions, &step->columns[0]), fourAt(&step->values[0]));
            high.add(positionsAt<Dimensions>(positions, &step->columns[4]), fourAt(&step->values[4]));
        }
        for (int axis = 0; axis < Dimensions; ++axis) {
            const auto sums = std::bit_cast<std::array<float, lanes>>(std::array{low.sums[axis], high.sums[axis]});
            for (int lane = 0; lane < slice.rowCount; ++lane)
                attraction[slice.rows[lane] * Dimensions + axis] = sums[lane];
        }
    }
}

void Affinities::attract(int part, const FrameMatrix<float>& positions, FrameMatrix<float>& attraction) const
{
    if (positions.width == 1)
        attractIn<1>(m_parts[part], positions.values.data(), attraction.values.data());
    else
        attractIn<2>(m_parts[part], positions.values.data(), attraction.values.data());
}

double Affinities::divergence(const FrameMatrix<float>& positions, double similaritySum, Workers& workers) const
{
    const auto termOf = [&](float affinity, std::int64_t row, std::int64_t column) {
        float denominator = 1;
        for (int axis = 0; axis < positions.width; ++axis) {
            const float offset = positions.at(row, axis) - positions.at(column, axis);
            denominator += offset * offset;
        }
        return affinity > 0 ? affinity * std::log(affinity * denominator) : 0;
    };
    std::vector<double> sums(m_parts.size());
    workers.forEach(partCount(), [&](int index) {
        const Part& part = m_parts[index];
        double sum = 0;
        for (const Slice& slice : part.slices) {
            for (int place = slice.firstStep; place < slice.endStep; ++place) {
                const Step& step = part.steps[place];
                for (int lane = 0; lane < lanes; ++lane)
                    sum += termOf(step.values[lane], slice.rows[lane], step.columns[lane]);
            }
        }
        sums[index] = sum;
    });
    return std::max(0.0, std::accumulate(sums.begin(), sums.end(), std::log(similaritySum)));
}

} // namespace earmark
