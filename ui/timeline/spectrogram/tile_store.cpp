#include "timeline/spectrogram/tile_store.h"

#include <QThread>

#include <bit>
#include <cmath>

namespace earmark {
namespace {

constexpr int shortestWindow = 128;
constexpr int longestWindow = 1024;
constexpr double longestWindowSeconds = 0.033;
constexpr int columnsPerWindow = 8;

// Above this level a tile takes long enough that computing one on speculation would hold up the next view.
constexpr int highestPrefetchedLevel = 12;

} // namespace

int zoomLevelFor(double samplesPerPixel)
{
    return std::ilogb(std::max(samplesPerPixel, 1.0));
}

int windowLengthFor(int sampleRate, int zoomLevel)
{
    const std::int64_t forRate = std::bit_floor(static_cast<unsigned>(sampleRate * longestWindowSeconds));
    const std::int64_t forZoom = std::int64_t{columnsPerWindow} << zoomLevel;
    return static_cast<int>(std::clamp<std::int64_t>(std::min(forRate, forZoom), shortestWindow, longestWindow));
}

TileStore::TileStore(qsizetype budgetBytes)
    : m_cache(budgetBytes), m_workers(std::clamp(QThread::idealThreadCount() - 1, 2, 8))
{
    connect(&m_workers, &AudioWorkers::failed, this, &TileStore::failed);
}

void TileStore::setSource(std::shared_ptr<SampleSource> source, std::int64_t length)
{
    m_source = std::move(source);
    m_length = length;
    clear();
}

void TileStore::setWindowLength(int windowLength)
{
    if (std::exchange(m_windowLength, windowLength) != windowLength)
        clear();
}

void TileStore::clear()
{
    m_pending.clear();
    m_cache.clear();
    m_histogram = {};
}

void TileStore::request(int zoomLevel, SampleSpan span)
{
    if (!m_source)
        return;
    const std::int64_t tileLength = std::int64_t{Tile::columns} << zoomLevel;
    const auto indexesOf = [&](SampleSpan samples) {
        samples = samples.intersected({0, m_length});
        return Span<std::int64_t>{samples.start / tileLength, (samples.end + tileLength - 1) / tileLength};
    };
    const auto needed = indexesOf(span);
    const auto wanted =
        zoomLevel > highestPrefetchedLevel ? needed : indexesOf({span.start - tileLength, span.end + span.length()});

    std::erase_if(m_pending, [&](const auto& entry) {
        return entry.first.first != zoomLevel || !wanted.contains(entry.first.second);
    });
    for (const auto& [indexes, priority] : {std::pair(needed, 1), std::pair(wanted, 0)}) {
        for (std::int64_t index = indexes.start; index < indexes.end; ++index)
            start({zoomLevel, index}, priority);
    }
}

void TileStore::start(Key key, int priority)
{
    if (m_cache.contains(key) || m_pending.contains(key))
        return;
    const std::int64_t samplesPerColumn = std::int64_t{1} << key.first;
    const SpectrogramRequest request{
        .firstSample = key.second * Tile::columns * samplesPerColumn,
        .samplesPerColumn = samplesPerColumn,
        .columns = Tile::columns,
        .windowLength = m_windowLength > 0 ? m_windowLength : windowLengthFor(m_source->sampleRate(), key.first)};
    // The silence after the end is not the recording's background.
    const auto columns = std::min<std::int64_t>((m_length - request.firstSample) / samplesPerColumn + 1, Tile::columns);

    const auto compute = [this, key, request, columns](const SampleReader& read) -> AudioWorkers::Delivery {
        Tile computed{request.windowLength / 2 + 1, computeSpectrogram(request, read)};
        LevelHistogram histogram;
        histogram.add(std::span(computed.levels).first(columns * computed.bins));
        return [this, key, tile = std::move(computed), histogram] { keep(key, tile, histogram); };
    };
    m_pending[key] = m_workers.start(m_source, compute, priority);
}

void TileStore::keep(Key key, const Tile& tile, const LevelHistogram& histogram)
{
    m_pending.erase(key);
    m_histogram.add(histogram);
    m_cache.insert(key, new Tile(tile), std::ssize(tile.levels));
    emit tileArrived();
}

} // namespace earmark
