#pragma once

#include "runs/clip.h"

namespace earmark {

/// A batch of one item with the labels of that part of the clip, and no features.
Batch labelledItem(const Clip& clip, FrameSpan part, int itemFrames);

/// The same, as a montage of the clip's stored features, from so many values after the start of the part.
Batch storedItem(const Clip& clip, FrameSpan part, int itemFrames, int frameValues, std::int64_t lateValues = 0);

/// Or all items of another batch.
void appendItem(Batch& batch, const Batch& item);

/// Plays the other item's excerpt along. A class is present where it is in either, and absent where it is absent in
/// both.
void addItem(Batch& item, const Batch& other);

/// Of an item that has one.
inline Excerpt& excerptOf(Batch& item)
{
    return item.montages.front().front();
}

} // namespace earmark
