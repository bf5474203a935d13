#pragma once

#include "embedding/cells.h"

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
/// candidates from the nearest cells, in near-linear time. The result does not depend on the number of threads.
/// Takes the cellsOf() these points.
FrameMatrix<Neighbour> nearestNeighbours(const FrameMatrix<float>& points, const Cells& cells,
                                         const NeighbourSearch& search, Workers& workers,
                                         const Workers::Progress& progress = {});

} // namespace earmark
