#pragma once

#include "learning/data.h"
#include "synthesis/random.h"

namespace earmark {

// Changes to one stored item of a fitted front end's features, which cost far less than those to its audio.

/// The item, played at that speed and moved up by that many bands, as an item of `frames`. Its labels follow.
Batch warped(const Batch& item, double speed, double bands, int frames);

/// Gives it another level, and another smooth colour.
void equalise(Batch& item, Random& random);

/// Makes it a pasted item of at most that length. The frames away from events become silent, and absent for every
/// class.
void keepOnlyEvents(Batch& item, int longest);

} // namespace earmark
