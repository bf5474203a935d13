#pragma once

#include "learning/data.h"

#include <optional>

namespace earmark {

/// How well the classes are told apart in some space, by the vote of each point's nearest neighbours.
struct Separation {
    std::vector<std::optional<double>> recallByClass; ///< Not set for a class without points that could be judged
    std::optional<double> balancedAccuracy;           ///< Their mean; not set with fewer than two such classes
    double deviation = 0;                             ///< Its standard error, from resampling the groups
};

/// Points of one group never vote for each other, since the frames of one recording are near copies. So a point
/// can be judged only if its class occurs in another group. Takes a class and a group for each point.
Separation separationOf(const FrameMatrix<float>& points, std::span<const int> classes, std::span<const int> groups,
                        int classCount);

} // namespace earmark
