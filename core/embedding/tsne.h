#pragma once

#include "learning/data.h"

#include <functional>

namespace earmark {

struct TsneSettings {
    int dimensions = 2;     ///< 1 or 2
    double perplexity = 30; ///< Lowered to a third of the other points where there are few
    std::uint64_t seed = 0;
    int threads = 0; ///< 0 for one on each core
};

struct TsneResult {
    FrameMatrix<float> positions;
    double divergence = 0; ///< Kullback-Leibler
};

/// Called on the caller's thread at least every few tenths of a second. There are no positions while neighbours are
/// being found. It may throw to cancel.
using TsneWatcher = std::function<void(double fractionDone, const FrameMatrix<float>& positions)>;

constexpr int fewestTsnePoints = 10;

/// Takes a row for each point, and at least fewestTsnePoints. Time and memory are near-linear in the points.
/// The result does not depend on the number of threads. Throws an Error for bad settings or values such as NaN.
TsneResult tsne(const FrameMatrix<float>& points, const TsneSettings& settings, const TsneWatcher& watcher = {});

} // namespace earmark
