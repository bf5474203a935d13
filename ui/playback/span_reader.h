#pragma once

#include "audio/sample_source.h"
#include "playback/band_filter.h"
#include "playback/play_request.h"

namespace earmark {

/// The samples that a request plays, in order and at the recording's rate: limited to the band, faded at the edges,
/// and repeated for a loop.
class SpanReader {
public:
    SpanReader(SampleSource& source, const PlayRequest& request);

    /// Gives at most so many samples, and none only at the end. Waits and throws as the source does.
    std::vector<float> read(std::int64_t most);

private:
    void loadBlock();

    SampleSource& m_source;
    PlayRequest m_request;
    BandFilter m_filter;
    std::int64_t m_fadeLength;
    SampleSpan m_pass;
    std::int64_t m_next;
    SampleSpan m_loaded;
    std::vector<float> m_block; ///< What is loaded, between the filter's margins
};

} // namespace earmark
