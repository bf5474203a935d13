#pragma once

#include "learning/data.h"

namespace earmark {

/// The points along their first principal components, shrunk to a speck, with a little noise to part equal ones.
/// Starting so keeps more of the large-scale arrangement than a random start does.
FrameMatrix<float> startingPositions(const FrameMatrix<float>& points, int dimensions, std::uint64_t seed);

} // namespace earmark
