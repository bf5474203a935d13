#pragma once

#include "runs/clip.h"
#include "workflows/feature_source.h"

#include <QTemporaryFile>

#include <mutex>

namespace earmark {

/// A run's features, in a nameless file under the cache folder, so that their size is bound by the disk and not by
/// memory. Not even a crash leaves the file behind. Reading and writing are thread-safe, and throw an Error.
class FeatureStore {
public:
    explicit FeatureStore(const Architecture& architecture, std::shared_ptr<const Embedder> embedder = {});

    const std::shared_ptr<const FrontEnd>& frontEnd() const { return m_frontEnd; }
    const Architecture& architecture() const { return m_frontEnd->architecture(); }

    /// Gives the clip its place.
    void reserve(Clip& clip);

    void write(std::int64_t firstRow, std::span<const float> rows);

    std::int64_t values() const { return m_rows * architecture().frameValues; }
    FeatureReader reader() const;
    FrameMatrix<float> read(const Clip& clip, FrameSpan frames) const;

private:
    void read(std::int64_t firstValue, std::span<float> values) const;
    [[noreturn]] void throwFileError() const;

    std::shared_ptr<const FrontEnd> m_frontEnd;
    QString m_folder;
    mutable QTemporaryFile m_file;
    mutable std::mutex m_mutex;
    std::int64_t m_rows = 0;
};

/// The store and the clip must outlive the blocks.
class StoredFeatures : public FeatureSource {
public:
    StoredFeatures(const FeatureStore& store, const Clip& clip) : m_store(store), m_clip(clip) {}

    FeatureBlock read(FrameSpan frames) override;

private:
    const FeatureStore& m_store;
    const Clip& m_clip;
};

} // namespace earmark
