#pragma once

#include "embedding/workers.h"
#include "learning/data.h"

namespace earmark {

struct Neighbour {
    static constexpr int none = -1;

    int row = none;
    float squaredDistance = 0;

    bool operator==(const Neighbour&) const = default;
};

struct NeighbourSearch {
    int count = 10;
    std::span<const int> groups; ///< Empty, or one for each point. Points of one group are never neighbours.
    int candidates = 4096;       ///< Each point is compared with at least so many, and with 16 times `count`
};

/// For each point the nearest others by Euclidean distance, nearest first, and then `none` if they are too few.
/// The search is exact up to rounding if the points are no more than the candidates, and otherwise takes its
/// candidates from the nearest k-means cells, in near-linear time. The result does not depend on the number of threads.
/// Throws an Error if a value is not a number, or too large to square.
FrameMatrix<Neighbour> nearestNeighbours(const FrameMatrix<float>& points, const NeighbourSearch& search,
                                         Workers& workers, const Workers::Progress& progress = {});

} // namespace earmark
