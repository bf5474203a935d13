#pragma once

#include "audio/frame_decoder.h"

namespace earmark {

/// MP4 edit lists count in ticks as coarse as 1/600 s.
constexpr double editListRoundingSeconds = 0.002;

/// What a header says about the length of its audio track.
struct AnnouncedLength {
    enum class Trust {
        Guess,   ///< Good for progress only
        Rounded, ///< A file that gives clearly less is cut off
        Exact,   ///< Also, what the codec gives beyond it is the encoder's padding
    };

    double seconds = 0;
    Trust trust = Trust::Guess;
};

/// Call it once the decoder has given its first frame.
AnnouncedLength announcedLength(const Container& container, const FrameDecoder& decoder);

} // namespace earmark
