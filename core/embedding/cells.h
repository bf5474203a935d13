#pragma once

#include "embedding/workers.h"
#include "learning/data.h"

namespace earmark {

/// The rows of each cell.
using Cells = std::vector<std::vector<int>>;

/// Divides the rows into cells of points that lie close together, by k-means. No cell is empty or holds more than a
/// few times the mean, even if all points are equal.
/// Throws an Error if a value is not a number, or too large to square.
Cells cellsOf(const FrameMatrix<float>& points, Workers& workers, const Workers::Progress& progress = {});

} // namespace earmark
