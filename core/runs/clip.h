#pragma once

#include "learning/data.h"
#include "project/recording.h"

#include <memory>

namespace earmark {

/// What is known of one class in a clip. Frames count from the clip's start.
struct ClassLabels {
    FrameSpans present;
    FrameSpans absent;
    Target tag = Target::Unknown; ///< Whether it is anywhere in the clip
};

/// A continuous stretch of audio, of any length, with its labels. Its features lie in a FeatureStore.
struct Clip {
    std::shared_ptr<const Recording> recording; ///< Null for a synthetic scene
    std::int64_t firstFrame = 0;                ///< In the recording
    std::int64_t frames = 0;
    std::vector<ClassLabels> classes;
    std::int64_t firstRow = 0; ///< In the store

    FrameSpans all() const { return FrameSpans({{0, frames}}); }
    bool hasTags() const;
    FrameSpans knownFrames() const;

    /// Writes what is known of these frames into rows that start out unknown.
    void writeTargets(FrameSpan part, std::span<Target> rows) const;

    /// The part as a clip of its own, which keeps the tags, played `scale` times as long. It is not stored yet.
    Clip excerpt(FrameSpan part, double scale = 1) const;
};

/// How much is known of a class, or of several.
struct LabelCounts {
    std::int64_t presentFrames = 0;
    std::int64_t absentFrames = 0;
    std::int64_t presentTags = 0;
    std::int64_t absentTags = 0;

    bool canJudgeFrames() const { return presentFrames > 0 && absentFrames > 0; }
    bool canJudgeTags() const { return presentTags > 0 && absentTags > 0; }
};

/// Over all classes if none is given.
LabelCounts countLabels(const std::vector<Clip>& clips, std::optional<int> classIndex = {});

std::int64_t countChunks(const std::vector<Clip>& clips, int chunkFrames);

/// The fewest parts of about equal length, none longer than the limit.
std::vector<FrameSpan> evenParts(FrameSpan whole, std::int64_t longest);

} // namespace earmark
