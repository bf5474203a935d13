#pragma once

#include "learning/engine.h"
#include "runs/update_lessons.h"
#include "synthesis/random.h"

#include <deque>

namespace earmark {

/// The batches of a quick update. Where people have said nothing, the old model's scores are the targets. So the model
/// keeps what it is not told to change, and a new class is taken as absent unless it is labelled.
class UpdateBatches {
public:
    /// The lessons' encodings must be in the cache. The scorer is the old model's, from encodings.
    UpdateBatches(const std::vector<Lesson>& lessons, const ModelInfo& model, const Scorer& scorer,
                  const Architecture& rest);

    /// A function of the seed alone.
    Batch batch(std::uint64_t seed) const;

private:
    struct Piece {
        FrameMatrix<float> encoding;
        FrameMatrix<float> targets;
        FrameMatrix<float> importance;
        std::vector<std::int64_t> wrongFrames; ///< Where the old model contradicts a label
    };

    void setTargets(Piece& piece, const Lesson& lesson, const FrameMatrix<float>& scores, const PostProcessing& rule);

    const Piece& draw(int item, Random& random) const;

    int m_chunkFrames;
    std::set<int>
        m_withFalseAlarms; ///< Columns. The corrections come first among the lessons, so the others find them all.
    std::map<Lesson::Kind, std::deque<Piece>> m_pieces;
};

} // namespace earmark
