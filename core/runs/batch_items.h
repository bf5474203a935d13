#pragma once

#include "runs/clip.h"
#include "workflows/front_end.h"

namespace earmark {

/// A batch of one item with the labels of that part of the clip. Its features are silent, for the caller to fill.
Batch labelledItem(const Clip& clip, FrameSpan part, int itemFrames, const Architecture& architecture);

/// Or all items of another batch.
void appendItem(Batch& batch, const Batch& item);

/// Plays the other item along, each at its gain in amplitude. A class is present where it is in either, and absent
/// where it is absent in both.
void addItem(Batch& item, double gain, const Batch& other, double otherGain, const FrontEnd& frontEnd);

/// The second paper's block mixing: adds the other item at equal RMS. The sum has the geometric mean of their levels.
/// Silence is left unmixed.
void mixItems(Batch& item, const Batch& other, const FrontEnd& frontEnd);

} // namespace earmark
