#pragma once

#include "embedding/neighbours.h"

namespace earmark {

/// The sparse, symmetric matrix P of t-SNE, whose entries sum to 1. Positions have one or two columns.
class Affinities {
public:
    /// Every point must have all its neighbours.
    Affinities(const FrameMatrix<Neighbour>& neighbours, double perplexity, Workers& workers,
               const Workers::Progress& progress = {});

    int partCount() const { return static_cast<int>(m_parts.size()); }

    /// For each point i of one part, sets the sum over j of p_ij (y_i - y_j) / (1 + |y_i - y_j|²). Thread-safe.
    void attract(int part, const FrameMatrix<float>& positions, FrameMatrix<float>& attraction) const;

    /// Kullback-Leibler. Takes the sum of 1 / (1 + |y_i - y_j|²) over all ordered pairs.
    double divergence(const FrameMatrix<float>& positions, double similaritySum, Workers& workers) const;

private:
    /// Consecutive rows, each padded with zeros to a whole number of vectors.
    struct Part {
        int firstRow = 0;
        int longestRow = 0;
        std::vector<int> starts = {0};
        std::vector<int> columns;
        std::vector<float> values;
    };

    template <int Dimensions>
    static void attractIn(const Part& part, const float* positions, float* attraction);

    std::vector<Part> m_parts;
};

} // namespace earmark
