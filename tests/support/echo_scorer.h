#pragma once

#include "learning/engine.h"

namespace earmark::test {

/// Gives each frame its own features as scores, plus `bias` in every other chunk of 200 frames.
struct EchoScorer : Scorer {
    static constexpr int chunkFrames = 200;

    int margin() const override { return 3; }
    int outputColumns() const override { return outputs; }
    FrameMatrix<float> score(const FrameMatrix<float>& features, bool before, bool after, int hop) const override
    {
        FrameMatrix<float> chunks(0, features.width);
        const auto end = features.frames() - (after ? margin() : 0);
        for (std::int64_t first = before ? margin() : 0, index = 0; first + chunkFrames <= end; first += hop, ++index) {
            for (const float value : features.rows(first, chunkFrames))
                chunks.values.push_back(value + (index % 2 == 0 ? bias : 0));
        }
        return chunks;
    }

    float bias = 0;
    int outputs = 0;
};

} // namespace earmark::test
