#pragma once

#include "audio/sample_source.h"
#include "base/span.h"
#include "timeline/spectrogram/colour_map.h"

#include <QCache>
#include <QObject>
#include <QThreadPool>

#include <atomic>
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

    /// Waits for the workers: abandon the source before, if it may still be decoding.
    ~TileStore() override;

    /// Forgets all tiles. The source may be null.
    void setSource(std::shared_ptr<SampleSource> source, std::int64_t length);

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
    using DroppedFlag = std::shared_ptr<std::atomic<bool>>;

    void start(Key key, int priority);
    void compute(Key key, SampleSource& source, const DroppedFlag& isDropped);
    void dropRequestsExcept(int zoomLevel, Span<std::int64_t> indexes);

    std::shared_ptr<SampleSource> m_source;
    std::int64_t m_length = 0;
    QCache<Key, Tile> m_cache;
    std::map<Key, DroppedFlag> m_pending;
    LevelHistogram m_histogram;
    QThreadPool m_workers;
};

} // namespace earmark
