#include "timeline/lanes/thresholds.h"

namespace earmark {

bool hasChosenThreshold(const Document& document, Id classId)
{
    const SoundClass* soundClass = document.findClass(classId);
    return soundClass != nullptr && document.prediction().scores.contains(classId) && soundClass->threshold > 0 &&
           soundClass->thresholdModel == document.prediction().modelChecksum;
}

std::optional<double> thresholdOf(const Document& document, Id classId)
{
    if (hasChosenThreshold(document, classId))
        return document.findClass(classId)->threshold;
    const auto found = document.prediction().scores.find(classId);
    return found == document.prediction().scores.end() ? std::nullopt : std::optional(found->second.threshold);
}

} // namespace earmark
