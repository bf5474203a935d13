#pragma once

#include "teaching/review_queue.h"

namespace earmark {

/// A fortieth of a full passage: short enough to hold one sound.
struct Moment {
    int passage = 0;         ///< An index
    float strength = 0;      ///< How far it stands out from the background, in the units of the index
    std::vector<Id> classes; ///< Sorted
};

struct Moments {
    std::vector<Moment> all;       ///< In the order of the passages
    FrameMatrix<float> directions; ///< For each, its sum of the index's rows, scaled to length 1
    float backgroundStrength = 0;  ///< The lower quartile, among those left out too
};

enum class ClassesFrom { Model, Labels };

struct IndexedAudio {
    std::optional<ModelInfo> model;
    std::map<Id, Recording> recordings;
    int width = 0; ///< Of the widest index
};

/// Of each passage the strongest moments, and before those the ones with a class. Without a model none has a class.
Moments momentsOf(const std::vector<Passage>& passages, const Project& project, const IndexedAudio& audio,
                  ClassesFrom source);

} // namespace earmark
