#pragma once

#include "base/disk_cache.h"
#include "model/model_file.h"
#include "project/recording.h"

#include <QFile>

namespace earmark {

/// One recording's part of the index: for each frame, a row of values that are near 0 where nothing stands out from the
/// background. A row is stored as a scale and a byte for each value. An object serves one thread.
class IndexFile {
public:
    IndexFile(const Recording& recording, const std::optional<ModelInfo>& model);

    int frameRate() const { return m_frameRate; }
    std::int64_t frames() const { return m_frames; }
    bool exists() const { return width() > 0; }

    /// 0 if the recording is not indexed.
    int width() const;

    /// Sums of `step` frames each, from the first on. All that lies outside the recording or its columns counts as 0.
    FrameMatrix<float> read(std::int64_t first, std::int64_t sums, std::int64_t step, Span<int> columns);

    /// The stretches that each have a background of their own. A sound of a minute fills no more than two thirds.
    std::vector<FrameSpan> backgroundStretches() const;

    void append(const FrameMatrix<float>& rows);

    /// Writes the rows that were appended, which are those of all frames. Throws an Error.
    void save() const;

    void markUsed() const;
    static void trimCache();

private:
    int m_frameRate;
    std::int64_t m_frames;
    QString m_key;
    QFile m_file;
    mutable std::optional<int> m_width;
    QByteArray m_bytes;
};

/// For each column, the value that this share of the rows stays below.
std::vector<float> columnQuantiles(const FrameMatrix<float>& rows, double share);

} // namespace earmark
