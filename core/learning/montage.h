#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace earmark {

/// A stretch of a run's stored features, and how it is varied. Only a fitted front end's is warped, coloured or pasted.
struct Excerpt {
    std::int64_t firstValue = 0;
    std::int64_t values = 0; ///< Those after them are silent
    int frames = 0;          ///< Once it is warped
    double speed = 1;
    double bandsUp = 0;
    std::vector<float> rises; ///< For each band, or none
    double gain = 1;          ///< In amplitude

    /// The second paper's block mixing: it joins the one before at equal RMS, and the sum has the geometric mean of
    /// their levels. With silence there is nothing to match.
    bool matchesLevel = false;

    /// If set, it is pasted: only these frames stay, and only where they stand out from their band's background.
    std::vector<bool> pastedFrames;
};

// A pasted excerpt's background is this quantile of every second frame.
constexpr double pastedBackgroundShare = 0.2;
constexpr float pastedStandingOutDecibels = 6;

/// Excerpts that are played together, as one item: the first, perhaps one more, and then perhaps a pasted one.
/// Mel bands add in power, which is exact on average for unrelated sounds. Embeddings blend by the share of the bands
/// in which each sound is the louder.
using Montage = std::vector<Excerpt>;

/// Reads a run's stored features from that value on. Thread-safe.
using FeatureReader = std::function<void(std::int64_t firstValue, std::span<float> values)>;

} // namespace earmark
