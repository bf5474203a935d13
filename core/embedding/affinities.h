#pragma once

#include "embedding/calibration.h"

#include <array>

namespace earmark {

/// The sparse, symmetric matrix P of t-SNE, whose entries sum to 1. Positions have one or two columns.
class Affinities {
public:
    /// Every point must have all its neighbours.
    Affinities(FrameMatrix<Neighbour> neighbours, double perplexity, Workers& workers,
               const Workers::Progress& progress = {});

    int partCount() const { return static_cast<int>(m_parts.size()); }

    /// For each point i of one part, sets the sum over j of p_ij (y_i - y_j) / (1 + |y_i - y_j|²). Thread-safe.
    void attract(int part, const FrameMatrix<float>& positions, FrameMatrix<float>& attraction) const;

    /// Kullback-Leibler. Takes the sum of 1 / (1 + |y_i - y_j|²) over all ordered pairs.
    double divergence(const FrameMatrix<float>& positions, double similaritySum, Workers& workers) const;

private:
    static constexpr int lanes = 8;

    /// One entry of each row of a slice.
    struct alignas(64) Step {
        std::uint32_t columns[lanes] = {};
        float values[lanes] = {};
    };

    /// Rows of about the same length, side by side, so that each has a lane of the vectors. Zeros fill the gaps.
    struct Slice {
        std::array<int, lanes> rows = {};
        int rowCount = 0;
        int firstStep = 0;
        int endStep = 0;
    };

    struct Part {
        std::vector<Slice> slices;
        std::vector<Step> steps;
    };

    static Part partOf(int firstRow, const std::vector<std::vector<Affinity>>& rows);

    template <int Dimensions>
    static void attractIn(const Part& part, const float* positions, float* attraction);

    std::vector<Part> m_parts;
};

} // namespace earmark
