#include "timeline/spectrogram/spectrogram_image.h"

#include <cmath>

namespace earmark {
namespace {

using Levels = std::vector<std::uint8_t>;

// A pixel takes twice the work for each level that is finer.
constexpr int finerLevels = 4;
constexpr int coarserLevels = 20;

/// False if a tile is missing.
bool poolColumns(const TileStore& tiles, int zoomLevel, SampleSpan samples, Levels& pooled)
{
    pooled.clear();
    for (auto column = samples.start >> zoomLevel; column <= (samples.end - 1) >> zoomLevel; ++column) {
        const Tile* tile = tiles.find(zoomLevel, column / Tile::columns);
        if (tile == nullptr)
            return false;
        pooled.resize(tile->bins);
        const auto levels = std::span(tile->levels).subspan(column % Tile::columns * tile->bins, tile->bins);
        std::ranges::transform(pooled, levels, pooled.begin(), [](auto a, auto b) { return std::max(a, b); });
    }
    return true;
}

bool poolBestColumns(const TileStore& tiles, int zoomLevel, SampleSpan samples, Levels& pooled)
{
    for (int distance = 0; distance <= coarserLevels; ++distance) {
        const bool mayBeFiner = distance > 0 && distance <= std::min(finerLevels, zoomLevel);
        if ((mayBeFiner && poolColumns(tiles, zoomLevel - distance, samples, pooled)) ||
            poolColumns(tiles, zoomLevel + distance, samples, pooled))
            return true;
    }
    return false;
}

/// Maps bins to rows of pixels: by maximum where a row has several, and by interpolation where it has less than one.
class RowScale {
public:
    void draw(const Levels& bins, QImage& image, int x)
    {
        if (bins.size() != m_bins)
            prepare(bins.size(), image.height());
        std::uint8_t* pixel = image.bits() + x;
        const qsizetype stride = image.bytesPerLine();
        const std::uint8_t* levels = bins.data();
        for (const Row row : m_rows) {
            const int first = levels[row.first];
            *pixel = row.count == 0 ? first + (((levels[row.first + 1] - first) * row.weightOfNext) >> 8)
                                    : *std::max_element(levels + row.first, levels + row.first + row.count);
            pixel += stride;
        }
    }

private:
    struct Row {
        int first = 0;
        int count = 0;        ///< 0 to interpolate
        int weightOfNext = 0; ///< Out of 256
    };

    void prepare(std::size_t bins, int height)
    {
        m_bins = bins;
        m_rows.clear();
        const double binsPerRow = static_cast<double>(bins - 1) / height;
        for (int row = height - 1; row >= 0; --row) {
            if (binsPerRow >= 1) {
                const int first = qRound(row * binsPerRow);
                const int end = qRound((row + 1) * binsPerRow) + (row == height - 1 ? 1 : 0);
                m_rows.push_back({.first = first, .count = end - first});
            } else {
                const double centre = (row + 0.5) * binsPerRow;
                const int first = static_cast<int>(centre);
                m_rows.push_back({.first = first, .weightOfNext = qRound((centre - first) * 256)});
            }
        }
    }

    std::size_t m_bins = 0;
    std::vector<Row> m_rows;
};

} // namespace

SpectrogramImage renderSpectrogram(const TileStore& tiles, Span<double> window, QSize pixels)
{
    SpectrogramImage result{QImage(pixels, QImage::Format_Indexed8)};
    if (result.image.isNull())
        return result;
    result.image.setColorTable(colourTable(tiles.contrast()));
    result.image.fill(0U);

    const double samplesPerPixel = window.length() / pixels.width();
    const int zoomLevel = zoomLevelFor(samplesPerPixel);
    const auto sampleAt = [&](int x) { return static_cast<std::int64_t>(window.start + x * samplesPerPixel); };
    Levels pooled;
    RowScale scale;
    for (int x = 0; x < pixels.width(); ++x) {
        if (poolBestColumns(tiles, zoomLevel, {sampleAt(x), std::max(sampleAt(x + 1), sampleAt(x) + 1)}, pooled))
            scale.draw(pooled, result.image, x);
        else
            result.hasGaps = true;
    }
    return result;
}

} // namespace earmark
