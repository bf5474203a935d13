#pragma once

#include "model/model_file.h"
#include "project/recording.h"
#include "workflows/feature_source.h"

#include <QFile>
#include <QSaveFile>

namespace earmark {

// A frame's encoding is what the layers before the recurrent ones make of it. cacheScores() keeps encodings in the
// user's cache folder, by the checksum of those layers and the audio's fingerprint, so they outlive quick updates.

bool hasCachedEncoding(const ModelInfo& model, const Recording& recording);

/// A row for each of the frames that lies in the recording. Not set if the encoding is not in the cache.
std::optional<FrameMatrix<float>> cachedEncoding(const ModelInfo& model, const Recording& recording, FrameSpan frames);

/// Reads a cached encoding. Throws an Error if it is not there.
class CachedEncoding : public FeatureSource {
public:
    CachedEncoding(const ModelInfo& model, const Recording& recording);

    int width() const { return m_width; }
    FeatureBlock read(FrameSpan frames) override;

private:
    QFile m_file;
    std::int64_t m_frames;
    int m_width;
};

/// The entry appears once it is whole. Throws an Error if the cache cannot be written.
class EncodingWriter {
public:
    EncodingWriter(const ModelInfo& model, const Recording& recording);

    void append(const FrameMatrix<float>& rows);
    void finish();

private:
    QSaveFile m_file;
    std::int64_t m_framesLeft;
    int m_width = 0;
};

void trimEncodingCache();

/// The model's frames that lie in the recording.
std::int64_t frameCountOf(const ModelInfo& model, const Recording& recording);

} // namespace earmark
