#include "runs/feature_store.h"

#include "base/disk_cache.h"
#include "base/error.h"

namespace earmark {
namespace {

constexpr std::int64_t valueBytes = sizeof(float);

} // namespace

FeatureStore::FeatureStore(const Architecture& architecture, std::shared_ptr<const Embedder> embedder)
    : m_frontEnd(std::make_shared<const FrontEnd>(architecture, std::move(embedder))),
      m_folder(DiskCache("features", 0).pathFor({})),
      m_file(m_folder + "XXXXXX")
{
    if (!static_cast<QIODevice&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throwFileError();
}

void FeatureStore::throwFileError() const
{
    throw Error(m_folder, QObject::tr("cannot hold the training features (%1). XDG_CACHE_HOME moves the cache.")
                              .arg(m_file.errorString()));
}

void FeatureStore::reserve(Clip& clip)
{
    clip.firstRow = std::exchange(m_rows, m_rows + clip.frames);
}

void FeatureStore::write(std::int64_t firstRow, std::span<const float> rows)
{
    const auto bytes = std::ssize(rows) * valueBytes;
    const std::scoped_lock lock(m_mutex);
    if (!m_file.seek(firstRow * architecture().frameValues * valueBytes) ||
        m_file.write(reinterpret_cast<const char*>(rows.data()), bytes) != bytes)
        throwFileError();
}

FeatureReader FeatureStore::reader() const
{
    return [this](std::int64_t firstValue, std::span<float> values) { read(firstValue, values); };
}

void FeatureStore::read(std::int64_t firstValue, std::span<float> values) const
{
    const auto bytes = std::ssize(values) * valueBytes;
    const std::scoped_lock lock(m_mutex);
    if (!m_file.seek(firstValue * valueBytes) || m_file.read(reinterpret_cast<char*>(values.data()), bytes) != bytes)
        throwFileError();
}

FrameMatrix<float> FeatureStore::read(const Clip& clip, FrameSpan frames) const
{
    FrameMatrix<float> features(frames.length(), architecture().frameValues);
    read((clip.firstRow + frames.start) * features.width, features.values);
    return features;
}

FeatureBlock StoredFeatures::read(FrameSpan frames)
{
    frames.end = std::min(frames.end, m_clip.frames);
    return {frames.end, [&store = m_store, &clip = m_clip, frames] { return store.read(clip, frames); }};
}

} // namespace earmark
