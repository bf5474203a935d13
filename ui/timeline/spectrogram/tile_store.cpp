#include "timeline/spectrogram/tile_store.h"

#include "base/error.h"
#include "spectral/spectrogram.h"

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

TileStore::TileStore(qsizetype budgetBytes) : m_cache(budgetBytes)
{
    m_workers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 2, 8));
}

TileStore::~TileStore()
{
    dropRequestsExcept(0, {});
    m_workers.waitForDone();
}

void TileStore::setSource(std::shared_ptr<SampleSource> source, std::int64_t length)
{
    dropRequestsExcept(0, {});
    m_source = std::move(source);
    m_length = length;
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

    dropRequestsExcept(zoomLevel, wanted);
    for (const auto& [indexes, priority] : {std::pair(needed, 1), std::pair(wanted, 0)}) {
        for (std::int64_t index = indexes.start; index < indexes.end; ++index)
            start({zoomLevel, index}, priority);
    }
}

void TileStore::dropRequestsExcept(int zoomLevel, Span<std::int64_t> indexes)
{
    std::erase_if(m_pending, [&](const auto& entry) {
        const auto& [key, isDropped] = entry;
        *isDropped = key.first != zoomLevel || !indexes.contains(key.second);
        return isDropped->load();
    });
}

void TileStore::start(Key key, int priority)
{
    if (m_cache.contains(key) || m_pending.contains(key))
        return;
    const DroppedFlag isDropped = m_pending[key] = std::make_shared<std::atomic<bool>>(false);
    m_workers.start([this, key, source = m_source, isDropped] { compute(key, *source, isDropped); }, priority);
}

/// Runs on a worker, and so touches the store only through deliver.
void TileStore::compute(Key key, SampleSource& source, const DroppedFlag& isDropped)
{
    const auto deliver = [&](const auto& action) {
        QMetaObject::invokeMethod(this, [this, key, isDropped, action] {
            if (*isDropped)
                return;
            m_pending.erase(key);
            action();
        });
    };
    const auto read = [&](std::int64_t first, std::span<float> samples) {
        if (*isDropped)
            throw Cancelled();
        source.read(first, samples);
    };
    const std::int64_t samplesPerColumn = std::int64_t{1} << key.first;
    const SpectrogramRequest request{.firstSample = key.second * Tile::columns * samplesPerColumn,
                                     .samplesPerColumn = samplesPerColumn,
                                     .columns = Tile::columns,
                                     .windowLength = windowLengthFor(source.sampleRate(), key.first)};
    try {
        const Tile tile{request.windowLength / 2 + 1, computeSpectrogram(request, read)};
        deliver([this, key, tile, request] {
            // The silence after the end is not the recording's background.
            const std::int64_t columns = (m_length - request.firstSample) / request.samplesPerColumn + 1;
            m_histogram.add(std::span(tile.levels).first(std::min<std::int64_t>(columns, Tile::columns) * tile.bins));
            m_cache.insert(key, new Tile(tile), std::ssize(tile.levels));
            emit tileArrived();
        });
    } catch (const Cancelled&) {
        deliver([] {});
    } catch (const Error& error) {
        deliver([this, message = error.message()] { emit failed(message); });
    }
}

} // namespace earmark
