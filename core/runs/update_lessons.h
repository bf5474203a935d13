#pragma once

#include "model/model_file.h"
#include "project/project.h"
#include "runs/clip.h"

namespace earmark {

/// A few seconds of a recording that a quick update learns from.
struct Lesson {
    enum class Kind {
        Correction, ///< Its labels are new to the model
        Rehearsal,  ///< The model has learned its labels, and must keep them
        Anchor      ///< It has no labels, and the model's answers there should not drift
    };

    Kind kind = Kind::Correction;
    Clip clip; ///< With some context. Its classes are the columns of the updated model.
    SampleSpan span;
    std::uint32_t digest = 0;
};

struct LessonPlan {
    QStringList newClasses; ///< They follow the model's own
    std::vector<Lesson> lessons;
    std::set<std::uint32_t> learnedDigests; ///< Those of the model whose labels are still there
    std::size_t correctionsLeft = 0;        ///< For the next update
};

/// The number of lessons is bounded, whatever the project's size. There are none if no label is new.
LessonPlan planLessons(const Project& project, const ModelInfo& model, const std::optional<Recording>& shown);

} // namespace earmark
