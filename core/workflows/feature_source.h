#pragma once

#include "audio/decoder.h"
#include "learning/architectures.h"
#include "learning/data.h"
#include "spectral/log_mel.h"

#include <functional>

namespace earmark {

struct FeatureBlock {
    std::int64_t end = 0; ///< The end that was asked for, or that of the recording if it comes first

    /// A row for each frame from the start to `end`. Runs on any thread, even after the source is gone.
    std::function<FrameMatrix<float>()> compute;
};

class FeatureSource {
public:
    virtual ~FeatureSource() = default;

    /// No span may start before the one read last.
    virtual FeatureBlock read(FrameSpan frames) = 0;
};

/// Features that are already in memory, and must outlive the blocks.
class StoredFeatures : public FeatureSource {
public:
    explicit StoredFeatures(const FrameMatrix<float>& features) : m_features(features) {}

    FeatureBlock read(FrameSpan frames) override;

private:
    const FrameMatrix<float>& m_features;
};

std::shared_ptr<const LogMel> makeFrontEnd(const Architecture& architecture);

/// Decodes a file as far as it is read, and keeps no more than the last span. Throws an Error.
class AudioFeatures : public FeatureSource {
public:
    AudioFeatures(const QString& path, const Architecture& architecture, std::shared_ptr<const LogMel> frontEnd);

    FeatureBlock read(FrameSpan frames) override;

    const Decoder& decoder() const { return m_decoder; }
    double secondsRead() const;

private:
    void decodeThrough(SampleSpan wanted);

    Architecture m_architecture;
    std::shared_ptr<const LogMel> m_frontEnd;
    Decoder m_decoder;
    std::vector<float> m_samples; ///< The last of those decoded
    std::int64_t m_decoded = 0;
    bool m_isAtEnd = false;
};

} // namespace earmark
