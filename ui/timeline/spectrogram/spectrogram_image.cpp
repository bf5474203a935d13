#include "timeline/spectrogram/spectrogram_image.h"

#include "timeline/state/viewport.h"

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
        std::transform(levels.begin(), levels.end(), pooled.begin(), pooled.begin(),
                       [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
    return true;
}

/// Of one column of pixels. False if no zoom level has it.
bool poolBestColumns(const TileStore& tiles, Span<double> window, int width, int x, Levels& pooled)
{
    const double samplesPerPixel = window.length() / width;
    const int zoomLevel = zoomLevelFor(samplesPerPixel);
    const SampleSpan samples = samplesUnder(window, width, x);
    for (int distance = 0; distance <= coarserLevels; ++distance) {
        const bool mayBeFiner = distance > 0 && distance <= std::min(finerLevels, zoomLevel);
        if ((mayBeFiner && poolColumns(tiles, zoomLevel - distance, samples, pooled)) ||
            poolColumns(tiles, zoomLevel + distance, samples, pooled))
            return true;
    }
    return false;
}

/// The bins of a row of pixels: their maximum where it has several, and an interpolation where it has less than one.
struct Row {
    Row(const FrequencyAxis& axis, int bins, int height, int y)
    {
        const auto binAt = [&](double edge) { return axis.hertzAt(edge / height) / axis.highest() * (bins - 1); };
        const double low = binAt(y + 1);
        const double high = binAt(y);
        if (high - low >= 1) {
            first = qRound(low);
            count = qRound(high) - first + (y == 0 ? 1 : 0);
        } else {
            const double centre = (low + high) / 2;
            first = std::min(static_cast<int>(centre), bins - 2);
            weightOfNext = qRound((centre - first) * 256);
        }
    }

    /// Takes levels[bin][column], and works on all columns at once.
    template <std::size_t columns>
    std::array<std::uint8_t, columns> levelsFrom(const std::uint8_t* levels) const
    {
        std::array<std::uint8_t, columns> result{};
        levels += first * columns;
        if (count == 0) {
            const auto next = static_cast<std::uint16_t>(weightOfNext);
            const auto own = static_cast<std::uint16_t>(256 - weightOfNext);
            for (std::size_t x = 0; x < columns; ++x)
                result[x] = static_cast<std::uint16_t>(levels[x] * own + levels[columns + x] * next) >> 8;
        }
        for (int bin = 0; bin < count; ++bin, levels += columns) {
            for (std::size_t x = 0; x < columns; ++x)
                result[x] = std::max(result[x], levels[x]);
        }
        return result;
    }

    int first = 0;
    int count = 0;        ///< 0 to interpolate
    int weightOfNext = 0; ///< Out of 256
};

/// Tiles lie in memory by columns and an image by rows. Turning a narrow strip at a time keeps both within the
/// processor's cache, and lets the work on a row vectorise.
class StripPainter {
public:
    StripPainter(QImage& image, const FrequencyAxis& axis, const ColourTable& colours)
        : m_image(image), m_axis(axis), m_colours(colours)
    {
    }

    /// Takes the columns from left to right.
    void add(const Levels& column)
    {
        if (m_filled == stripWidth || std::ssize(column) != m_bins)
            flush();
        if (std::ssize(column) != m_bins)
            prepare(static_cast<int>(column.size()));
        const std::uint8_t* from = column.data();
        std::uint8_t* to = m_strip.data() + m_filled++;
        for (std::size_t bin = m_shownBins.start, end = m_shownBins.end; bin < end; ++bin)
            to[bin * stripWidth] = from[bin];
    }

    void flush()
    {
        const int filled = std::exchange(m_filled, 0);
        const QRgb* colours = m_colours.data();
        QRgb* pixels = reinterpret_cast<QRgb*>(m_image.bits()) + m_x;
        const qsizetype stride = m_image.width();
        for (std::size_t y = 0; y < m_rows.size(); ++y) {
            const auto levels = m_rows[y].levelsFrom<stripWidth>(m_strip.data());
            for (int x = 0; x < filled; ++x)
                pixels[y * stride + x] = colours[levels[x]];
        }
        m_x += filled;
    }

private:
    static constexpr int stripWidth = 64;

    void prepare(int bins)
    {
        m_bins = bins;
        m_strip.resize(bins * stripWidth);
        m_rows.clear();
        for (int y = 0; y < m_image.height(); ++y)
            m_rows.emplace_back(m_axis, bins, m_image.height(), y);
        m_shownBins = {m_rows.back().first, std::min(bins, m_rows.front().first + m_rows.front().count + 2)};
    }

    QImage& m_image;
    const FrequencyAxis& m_axis;
    const ColourTable& m_colours;
    int m_bins = 0;
    Span<int> m_shownBins;
    std::vector<Row> m_rows;
    Levels m_strip; ///< [bin][column]
    int m_x = 0;
    int m_filled = 0;
};

} // namespace

SpectrogramImage renderSpectrogram(const TileStore& tiles, Span<double> window, const FrequencyAxis& axis,
                                   const ColourTable& colours, QSize pixels)
{
    SpectrogramImage result{QImage(pixels, QImage::Format_RGB32)};
    if (result.image.isNull())
        return result;
    const Levels silence(2);
    Levels pooled;
    StripPainter painter(result.image, axis, colours);
    for (int x = 0; x < pixels.width(); ++x) {
        const bool isThere = poolBestColumns(tiles, window, pixels.width(), x, pooled);
        painter.add(isThere ? pooled : silence);
        result.hasGaps |= !isThere;
    }
    painter.flush();
    return result;
}

QImage renderColumns(const Tile& columns, const FrequencyAxis& axis, const ColourTable& colours, int height)
{
    QImage image(static_cast<int>(columns.levels.size()) / columns.bins, height, QImage::Format_RGB32);
    StripPainter painter(image, axis, colours);
    for (auto column = columns.levels.begin(); column != columns.levels.end(); column += columns.bins)
        painter.add(Levels(column, column + columns.bins));
    painter.flush();
    return image;
}

std::optional<double> decibelsAt(const TileStore& tiles, Span<double> window, const FrequencyAxis& axis, QSize pixels,
                                 QPoint pixel)
{
    Levels pooled;
    if (!QRect(QPoint(), pixels).contains(pixel) || !poolBestColumns(tiles, window, pixels.width(), pixel.x(), pooled))
        return std::nullopt;
    const Row row(axis, static_cast<int>(pooled.size()), pixels.height(), pixel.y());
    return spectrogramFloorDecibels + row.levelsFrom<1>(pooled.data())[0] / levelsPerDecibel;
}

} // namespace earmark
