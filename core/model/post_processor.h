#pragma once

#include "learning/data.h"
#include "model/box_finder.h"

#include <optional>

namespace earmark {

FrameMatrix<ScoreLevel> toLevels(const FrameMatrix<float>& scores);

struct PostProcessing {
    std::vector<double> thresholds; ///< By class; a frame is active at or above it
    int medianFrames = 1;           ///< The odd length of the median filter that comes first

    /// A class is a tag where its mean score reaches this. If it is not set, the tags are the classes of the events.
    std::optional<double> tagThreshold;

    /// By class: the half window of its BoxFinder. If given, boxes are thresholded instead of frames, without a median.
    std::vector<int> boxFrames;

    bool operator==(const PostProcessing&) const = default;
};

struct FoundEvent {
    int classIndex = 0;
    FrameSpan frames;

    bool operator==(const FoundEvent&) const = default;
};

/// Turns a stream of frame scores into events. How the stream is divided makes no difference.
class PostProcessor {
public:
    explicit PostProcessor(const PostProcessing& settings);

    void add(const FrameMatrix<ScoreLevel>& levels);

    /// All events, by start and then by class.
    std::vector<FoundEvent> finish();

private:
    struct ClassState {
        int threshold = 0;
        std::uint64_t recent = 0; ///< A bit for each of the last frames that reached the threshold
        int recentCount = 0;
        std::int64_t openedAt = -1;
    };

    void advance(int classIndex, std::int64_t frame, bool reachesThreshold);
    void keepBoxes();

    int m_medianFrames;
    std::vector<BoxFinder> m_boxFinders;
    std::vector<ClassState> m_classes;
    std::int64_t m_frames = 0;
    std::vector<FoundEvent> m_events;
};

constexpr int longestMedianFrames = 63;

std::vector<FoundEvent> findEvents(const FrameMatrix<ScoreLevel>& levels, const PostProcessing& settings);

/// The last frame of a recording is partial, so an event ends no later than the duration.
SecondSpan secondsOf(FrameSpan frames, int frameRate, double duration);

} // namespace earmark
