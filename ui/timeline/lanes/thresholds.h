#pragma once

#include "document/document.h"

namespace earmark {

/// Whether a person has replaced the threshold of the model that made the current prediction.
bool hasChosenThreshold(const Document& document, Id classId);

/// Not set for a class without scores. A person's choice counts at once, before the proposals have followed it.
std::optional<double> thresholdOf(const Document& document, Id classId);

} // namespace earmark
