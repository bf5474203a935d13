#pragma once

#include "learning/architectures.h"
#include "learning/data.h"
#include "synthesis/random.h"

namespace earmark {

// Changes to one item of a fitted front end's features, which cost far less than those to its audio.

/// The item, played at that speed and moved up by that many bands, as an item of `frames`. Its labels follow.
Batch warped(const Batch& item, double speed, double bands, int frames);

/// Gives it another level, and another smooth colour.
void equalise(Batch& item, Random& random);

/// Leaves the events alone: what does not stand out from its band's background becomes silent, and so do the frames
/// away from events, which are then absent for every class.
void removeBackground(Batch& item);

} // namespace earmark
