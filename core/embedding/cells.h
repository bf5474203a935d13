#pragma once

#include "embedding/workers.h"
#include "learning/data.h"

namespace earmark {

/// Divides the rows into cells of points that lie close together, by k-means. No cell is empty or holds more than a
/// few times the mean, even if all points are equal.
std::vector<std::vector<int>> cellsOf(const FrameMatrix<float>& points, Workers& workers,
                                      const Workers::Progress& progress);

} // namespace earmark
