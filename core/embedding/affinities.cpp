#include "embedding/affinities.h"

#include "learning/torch/vectorised.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace earmark {
namespace {

constexpr int rowsPerPart = 256;
constexpr int lanes = 16;

struct Entry {
    int column = 0;
    float value = 0;
};

/// A Gaussian over the neighbours, of the width that gives this entropy, or as narrow as ties allow.
void calibrate(std::span<const Neighbour> neighbours, double entropy, std::span<Entry> row)
{
    constexpr int mostRounds = 60;
    constexpr double tolerance = 1e-4;
    constexpr double longestStep = 2;
    constexpr double negligible = 30;
    const double nearest = neighbours.front().squaredDistance;
    const double range = neighbours.back().squaredDistance - nearest;
    double logPrecision = range > 0 ? std::log(8 / range) : 0;
    double low = logPrecision - negligible;
    double high = logPrecision + negligible;
    double sum = 0;
    for (int round = 0; round < mostRounds; ++round) {
        const double precision = std::exp(logPrecision);
        double mean = 0;
        double meanSquare = 0;
        sum = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const double energy = (neighbours[index].squaredDistance - nearest) * precision;
            const float weight = energy < negligible ? std::exp(static_cast<float>(-energy)) : 0;
            row[index] = {neighbours[index].row, weight};
            sum += weight;
            mean += weight * energy;
            meanSquare += weight * energy * energy;
        }
        mean /= sum;
        const double excess = std::log(sum) + mean - entropy;
        const double variance = meanSquare / sum - mean * mean;
        if (std::abs(excess) < tolerance || (variance <= 0 && (excess > 0 || range == 0)))
            break;
        // Newton's method, as the entropy falls with the log of the precision at the rate of the energy's variance.
        (excess > 0 ? low : high) = logPrecision;
        logPrecision += std::clamp(excess / std::max(variance, tolerance), -longestStep, longestStep);
        if (logPrecision <= low || logPrecision >= high)
            logPrecision = (low + high) / 2;
    }
    for (Entry& entry : row)
        entry.value = static_cast<float>(entry.value / sum);
}

class Transposed {
public:
    explicit Transposed(const FrameMatrix<Entry>& matrix)
        : m_starts(matrix.frames() + 1), m_entries(matrix.values.size())
    {
        for (const Entry& entry : matrix.values)
            ++m_starts[entry.column + 1];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        std::vector<std::size_t> next = m_starts;
        for (int row = 0; row < matrix.frames(); ++row) {
            for (const Entry& entry : matrix.rows(row, 1))
                m_entries[next[entry.column]++] = {row, entry.value};
        }
    }

    /// Sorted by column.
    std::span<const Entry> row(int index) const
    {
        return {m_entries.data() + m_starts[index], m_entries.data() + m_starts[index + 1]};
    }

private:
    std::vector<std::size_t> m_starts;
    std::vector<Entry> m_entries;
};

} // namespace

Affinities::Affinities(const FrameMatrix<Neighbour>& neighbours, double perplexity, Workers& workers,
                       const Workers::Progress& progress)
{
    const int count = static_cast<int>(neighbours.frames());
    FrameMatrix<Entry> conditional(count, neighbours.width);
    const auto calibrateRows = [&](int first, int end) {
        for (int row = first; row < end; ++row) {
            calibrate(neighbours.rows(row, 1), std::log(perplexity), conditional.rows(row, 1));
            std::ranges::sort(conditional.rows(row, 1), {}, &Entry::column);
        }
    };
    workers.forRanges(count, rowsPerPart, calibrateRows, stageOf(progress, 0, 0.7));

    const Transposed transposed(conditional);
    const float scale = 0.5F / count;
    m_parts.resize((count + rowsPerPart - 1) / rowsPerPart);
    const auto addTransposed = [&](int first, int end) {
        Part part{first};
        std::vector<Entry> merged;
        for (int row = first; row < end; ++row) {
            merged.resize(conditional.width + transposed.row(row).size());
            std::ranges::merge(conditional.rows(row, 1), transposed.row(row), merged.begin(), {}, &Entry::column,
                               &Entry::column);
            int previous = Neighbour::none;
            for (const Entry& entry : merged) {
                if (std::exchange(previous, entry.column) != entry.column) {
                    part.columns.push_back(entry.column);
                    part.values.push_back(0);
                }
                part.values.back() += entry.value * scale;
            }
            const int padded = static_cast<int>(part.columns.size() + lanes - 1) / lanes * lanes;
            part.columns.resize(padded, row);
            part.values.resize(padded);
            part.longestRow = std::max(part.longestRow, padded - part.starts.back());
            part.starts.push_back(padded);
        }
        // A copy has no spare capacity.
        m_parts[first / rowsPerPart] = part;
    };
    workers.forRanges(count, rowsPerPart, addTransposed, stageOf(progress, 0.7, 1));
}

template <int Dimensions>
EARMARK_VECTORISED void Affinities::attractIn(const Part& part, const float* positions, float* attraction)
{
    // Copying whole positions and then loading vectors is faster than the processor's gather instructions.
    std::vector<float> buffer(part.longestRow * Dimensions);
    float* others = buffer.data();
    for (int row = 0; row + 1 < std::ssize(part.starts); ++row) {
        const int* columns = &part.columns[part.starts[row]];
        const float* values = &part.values[part.starts[row]];
        const std::ptrdiff_t length = (part.starts[row + 1] - part.starts[row]) / lanes * lanes;
#pragma GCC unroll 16
        for (std::ptrdiff_t index = 0; index < length; ++index) {
            std::memcpy(others + index * Dimensions, positions + std::ptrdiff_t{columns[index]} * Dimensions,
                        sizeof(float) * Dimensions);
        }
        const float* own = positions + (part.firstRow + row) * Dimensions;
        float sums[Dimensions] = {};
        for (std::ptrdiff_t index = 0; index < length; ++index) {
            float offsets[Dimensions];
            float denominator = 1;
            for (int axis = 0; axis < Dimensions; ++axis) {
                offsets[axis] = own[axis] - others[index * Dimensions + axis];
                denominator += offsets[axis] * offsets[axis];
            }
            const float weight = values[index] / denominator;
            for (int axis = 0; axis < Dimensions; ++axis)
                sums[axis] += weight * offsets[axis];
        }
        for (int axis = 0; axis < Dimensions; ++axis)
            attraction[(part.firstRow + row) * Dimensions + axis] = sums[axis];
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
    std::vector<double> sums(m_parts.size());
    workers.forEach(partCount(), [&](int index) {
        const Part& part = m_parts[index];
        double sum = 0;
        for (int row = 0; row + 1 < std::ssize(part.starts); ++row) {
            for (int entry = part.starts[row]; entry < part.starts[row + 1]; ++entry) {
                float denominator = 1;
                for (int axis = 0; axis < positions.width; ++axis) {
                    const float offset =
                        positions.at(part.firstRow + row, axis) - positions.at(part.columns[entry], axis);
                    denominator += offset * offset;
                }
                if (part.values[entry] > 0)
                    sum += part.values[entry] * std::log(part.values[entry] * denominator);
            }
        }
        sums[index] = sum;
    });
    return std::max(0.0, std::accumulate(sums.begin(), sums.end(), std::log(similaritySum)));
}

} // namespace earmark
