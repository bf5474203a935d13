#pragma once

#include "base/span.h"

#include <span>
#include <utility>

namespace earmark {

/// A score, rounded down to a step of 1/200. Thresholds lie on those steps, so the rounding changes no decision.
using ScoreLevel = std::uint8_t;
constexpr int highestScoreLevel = 200;

constexpr int longestBoxFrames = 64;

struct ScoreBox {
    FrameSpan frames;
    ScoreLevel level = 0; ///< The mean

    bool operator==(const ScoreBox&) const = default;
};

/// Cuts one class's scores into boxes at their steepest rises and falls, after Ebbers et al. (2024). Thresholding boxes
/// instead of frames leaves an event's edges where they are. How the stream is divided makes no difference.
class BoxFinder {
public:
    /// A rise is the mean of this many frames after an edge, less that of as many before it.
    explicit BoxFinder(int halfWindow) : m_halfWindow(halfWindow) {}

    void add(ScoreLevel level);

    /// Those that later frames cannot change, in order. No two touch.
    std::vector<ScoreBox> takeFinished() { return std::exchange(m_boxes, {}); }

    /// The stream has ended.
    void finish();

private:
    int m_halfWindow;
    std::int64_t m_frames = 0;
    std::vector<ScoreLevel> m_held; ///< The last frames, from the first that is not zero
    int m_zerosAtEnd = 0;
    std::vector<ScoreBox> m_boxes;
};

/// Each frame with the score of its box, or 0.
std::vector<float> boxScoresOf(std::span<const float> scores, int halfWindow);

ScoreLevel toLevel(float score);

} // namespace earmark
