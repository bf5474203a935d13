#pragma once

#include "audio/decoder.h"
#include "workflows/front_end.h"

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

/// Decodes a file as far as it is read, and keeps no more than the last span. Throws an Error.
class AudioFeatures : public FeatureSource {
public:
    AudioFeatures(const QString& path, std::shared_ptr<const FrontEnd> frontEnd);

    FeatureBlock read(FrameSpan frames) override;

    /// With zeros outside the recording. No span may start before the one read last.
    std::vector<float> readSamples(SampleSpan wanted);

    const Decoder& decoder() const { return m_decoder; }
    double secondsRead() const;

private:
    void decodeThrough(SampleSpan wanted);

    std::shared_ptr<const FrontEnd> m_frontEnd;
    Decoder m_decoder;
    std::vector<float> m_samples; ///< The last of those decoded
    std::int64_t m_decoded = 0;
    bool m_isAtEnd = false;
};

} // namespace earmark
