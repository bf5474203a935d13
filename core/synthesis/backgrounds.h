#pragma once

#include "synthesis/random.h"

#include <vector>

namespace earmark {

/// Noise of several colours, from a rumble to a hiss, each at an RMS of 1.
std::vector<std::vector<float>> colouredNoises(int sampleRate);

/// Fades the end into the start, so that the sound repeats without a click. It becomes a little shorter.
void makeLoopable(std::vector<float>& samples, int sampleRate);

/// From one of the loops, the longer ones more often. It repeats only if the loop is too short.
std::vector<float> randomExcerpt(const std::vector<std::vector<float>>& loops, std::int64_t length, Random& random);

} // namespace earmark
