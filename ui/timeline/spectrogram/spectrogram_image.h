#pragma once

#include "timeline/spectrogram/tile_store.h"
#include "timeline/state/frequency_axis.h"

#include <QImage>

namespace earmark {

struct SpectrogramImage {
    QImage image;
    bool hasGaps = false; ///< Some time has no tile yet at any zoom level
};

/// Draws from the tiles that are there, and where one is missing from a finer or coarser one. A pixel is the maximum
/// of what it covers.
SpectrogramImage renderSpectrogram(const TileStore& tiles, Span<double> window, const FrequencyAxis& axis,
                                   const ColourTable& colours, QSize pixels);

/// The same from levels[column][bin] of one's own, a column to a pixel. It runs on any thread.
QImage renderColumns(const Tile& columns, const FrequencyAxis& axis, const ColourTable& colours, int height);

/// What one pixel of the tiles' image stands for, in dB against a full-scale sine. Not set in a gap.
std::optional<double> decibelsAt(const TileStore& tiles, Span<double> window, const FrequencyAxis& axis, QSize pixels,
                                 QPoint pixel);

} // namespace earmark
