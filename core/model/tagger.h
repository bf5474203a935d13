#pragma once

#include "model/post_processor.h"

namespace earmark {

/// The length of the second paper's clips. A longer mean would hide an event in a long recording.
constexpr int tagWindowSeconds = 10;

/// Turns a stream of frame scores into a score for each class: the mean over a recording of up to tagWindowSeconds,
/// and for a longer one the largest mean of any such window. How the stream is divided makes no difference.
class Tagger {
public:
    Tagger(int classCount, int frameRate);

    void add(const FrameMatrix<ScoreLevel>& levels);

    /// From 0 to 1, by class.
    std::vector<double> scores() const;

private:
    FrameMatrix<ScoreLevel> m_window; ///< A ring of the last frames
    std::vector<int> m_sums;
    std::vector<int> m_largestSums;
    std::int64_t m_frames = 0;
};

/// A model's tags, by class: by the tag threshold if it has one, and otherwise the classes that have an event.
std::vector<bool> chooseTags(const std::vector<double>& tagScores, const std::vector<FoundEvent>& events,
                             const PostProcessing& settings);

/// What a model finds in one recording.
struct Findings {
    std::vector<FoundEvent> events;
    std::vector<double> tagScores; ///< By class
    std::vector<bool> tags;        ///< By class
};

/// Gives one stream of frame scores to both the post-processor and the tagger.
class Finder {
public:
    Finder(const PostProcessing& settings, int frameRate);

    void add(const FrameMatrix<ScoreLevel>& levels);
    Findings finish();

private:
    PostProcessing m_settings;
    PostProcessor m_processor;
    Tagger m_tagger;
};

} // namespace earmark
