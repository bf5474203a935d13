#pragma once

#include "model/model_file.h"
#include "project/project.h"

namespace earmark {

/// A place where the model strongly disagrees with a person.
struct Doubt {
    Id recordingId = 0;
    SampleSpan span;
    std::optional<Event> event; ///< Not set where the time is checked, and has no event of the class that is heard
    Id heardClassId = 0;        ///< What the model hears there instead; 0 for nothing
    double strength = 0;        ///< From 0 to 1
};

/// The strongest first, and none in the test split. It reads the model's cached scores, as pickPassages() does.
std::vector<Doubt> findDoubts(const Project& project, const ModelInfo& model, int count);

} // namespace earmark
