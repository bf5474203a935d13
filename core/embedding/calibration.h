#pragma once

#include "embedding/neighbours.h"

namespace earmark {

/// An entry in a row of a sparse matrix.
struct Affinity {
    int column = 0;
    float value = 0;
};

/// Fills the row with a Gaussian over the neighbours that sums to 1. Its width gives this perplexity, or comes as near
/// as ties allow.
void calibrate(std::span<const Neighbour> neighbours, double perplexity, std::span<Affinity> row);

} // namespace earmark
