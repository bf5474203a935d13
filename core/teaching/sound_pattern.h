#pragma once

#include "teaching/index_file.h"

namespace earmark {

/// An example's rows of the index, summed into a few steps of time, with a little of what comes before and after.
/// It is compared with recordings whose index has one frame rate. All const methods are thread-safe.
class SoundPattern {
public:
    /// The two frame rates differ by a power of two.
    SoundPattern(IndexFile& example, SecondSpan time, Span<int> columns, int frameRate);

    bool isSilent() const { return m_norm == 0; }

    /// In frames of the compared recording, as are the places below. A place is where the first step starts.
    std::int64_t step() const { return m_step; }

    /// From the place that puts the sound at the start of the recording to the one that puts it at the end.
    FrameSpan placesIn(const IndexFile& file) const;

    /// The cosines at `count` places that lie a step apart.
    std::vector<float> similarities(IndexFile& file, std::int64_t firstPlace, std::int64_t count) const;

    /// Where the sound is. One that is shorter than a frame could be anywhere in it, and is widened.
    SecondSpan timeAt(std::int64_t place) const;

private:
    Span<int> m_columns;
    int m_frameRate;
    std::int64_t m_step;
    SecondSpan m_time; ///< From the start of the first step
    FrameMatrix<float> m_steps;
    float m_norm;
};

} // namespace earmark
