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
    FrameMatrix<float> directions; ///< For each, its sum of the index's rows, scaled to length 1 unless it is 0
};

enum class ClassesFrom { Model, Labels };

struct IndexedAudio {
    std::optional<ModelInfo> model;
    std::map<Id, Recording> recordings;
    int width = 0; ///< Of the widest index
};

/// Without a model no moment has a class.
Moments momentsOf(const std::vector<Passage>& passages, const Project& project, const IndexedAudio& audio,
                  ClassesFrom source);

/// The moments that are worth covering, and how much.
struct Sounds {
    std::vector<int> rows;
    std::vector<float> weights;
};

/// A sample, if there are more than `most`. A moment weighs more the more it stands out.
Sounds soundsAmong(const std::vector<Moment>& moments, std::size_t most, std::uint64_t seed);

} // namespace earmark
