#pragma once

#include "base/span.h"
#include "timeline/spectrogram/colour_map.h"
#include "timeline/workers/audio_workers.h"

#include <QCache>

#include <map>

namespace earmark {

/// A piece of spectrogram. At zoom level z, a column covers 2^z samples.
struct Tile {
    static constexpr int columns = 256;

    int bins = 0;
    std::vector<std::uint8_t> levels; ///< [column][bin]
};

/// The level that has one or two columns for each pixel.
int zoomLevelFor(double samplesPerPixel);

int windowLengthFor(int sampleRate, int zoomLevel);

/// Computes tiles on worker threads, and keeps the most recently used within a budget. For the GUI thread only.
class TileStore : public QObject {
    Q_OBJECT

public:
    explicit TileStore(qsizetype budgetBytes = qsizetype{128} << 20);

    /// Forgets all tiles. The source may be null.
    void setSource(std::shared_ptr<SampleSource> source, std::int64_t length);
    void setLength(std::int64_t length) { m_length = length; }

    /// 0 lets the rate and the zoom decide. Another length forgets all tiles.
    void setWindowLength(int windowLength);

    /// Starts on what the span lacks, then on its surroundings, and drops every other request.
    void request(int zoomLevel, SampleSpan span);
    bool isWorking() const { return !m_pending.empty(); }

    /// Null until it is computed. The pointer lasts until control returns to the event loop.
    const Tile* find(int zoomLevel, std::int64_t index) const { return m_cache.object({zoomLevel, index}); }

    qsizetype cachedBytes() const { return m_cache.totalCost(); }

    /// From all tiles of this source so far, so that a sound keeps its colour when the view moves.
    Contrast contrast() const { return m_histogram.contrast(); }

signals:
    void tileArrived();
    void failed(const QString& message);

private:
    using Key = std::pair<int, std::int64_t>;

    void start(Key key, int priority);
    void keep(Key key, const Tile& tile, const LevelHistogram& histogram);
    void clear();

    std::shared_ptr<SampleSource> m_source;
    std::int64_t m_length = 0;
    int m_windowLength = 0;
    QCache<Key, Tile> m_cache;
    LevelHistogram m_histogram;
    AudioWorkers m_workers;
    std::map<Key, AudioWorkers::Job> m_pending;
};

} // namespace earmark
