#pragma once

#include "project/project.h"

namespace earmark {

struct RecordingPart {
    std::size_t recording = 0; ///< An index
    SampleSpan span;
};

/// Where no other class is labelled.
struct ClassParts {
    QString name;
    std::vector<RecordingPart> wholeEvents;
    std::vector<RecordingPart> remnants; ///< Of events that another overlaps, or that leave the training split
};

/// What scenes may use of a project: all of it training time, and no instant twice.
struct TrainingParts {
    std::vector<Recording> recordings;
    std::vector<ClassParts> classes;  ///< Those with an event in the training split
    std::vector<RecordingPart> empty; ///< Checked and empty for every class
};

TrainingParts trainingParts(const Project& project);

} // namespace earmark
