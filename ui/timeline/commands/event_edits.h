#pragma once

#include "project/edit.h"
#include "timeline/state/frequency_axis.h"

namespace earmark {

/// Which ends of a span of time, or of a band, move. The start of a band is its low edge.
enum class Ends { None, Start, End, Both };

/// As much of the shift as keeps all of the events inside the recording, so that they keep their distances.
std::int64_t limitedMove(const std::vector<Event>& events, std::int64_t shift, std::int64_t recordingLength);

/// One end stops at the edge of the recording and a sample short of the other. A point only moves as a whole.
/// For both ends, the shift must come from limitedMove().
SampleSpan shiftedSpan(SampleSpan span, Ends ends, std::int64_t shift, std::int64_t recordingLength);

/// The shift is a difference of positions on the axis, so a box keeps its height on any scale.
FrequencyBand shiftedBand(FrequencyBand band, Ends ends, double shift, const FrequencyAxis& axis);

/// Cuts those events in two that the sample lies strictly inside. Both parts keep everything else.
Edit splitting(const std::vector<Event>& events, std::int64_t sample);

/// Makes one event of those of each class. It covers their times, bands and channels, and has all of their notes.
Edit merging(const std::vector<Event>& events);

} // namespace earmark
