#pragma once

#include "timeline/spectrogram/tile_store.h"

#include <QImage>

namespace earmark {

struct SpectrogramImage {
    QImage image;         ///< Indexed by level, with half the sample rate at the top
    bool hasGaps = false; ///< Some time has no tile yet at any zoom level
};

/// Draws from the tiles that are there, and where one is missing from a finer or coarser one. A pixel is the maximum
/// of what it covers.
SpectrogramImage renderSpectrogram(const TileStore& tiles, Span<double> window, QSize pixels);

} // namespace earmark
