#pragma once

#include "teaching/doubted_labels.h"

namespace earmark {

// A label that a person has kept is not doubted again. That is remembered in their settings, by the audio's content,
// and lasts until the label changes. Each of these runs on any thread.

bool isKept(const Recording& recording, const Doubt& doubt);
void setKept(const Recording& recording, const Doubt& doubt, bool isNowKept);
int countKept(const std::vector<Recording>& recordings);

/// Makes the labels say what the model hears.
Edit correction(const Doubt& doubt);

} // namespace earmark
