#pragma once

#include "base/ordered_tasks.h"
#include "learning/engine.h"
#include "workflows/feature_source.h"

namespace earmark {

/// Gets a recording's frame scores in order, a piece at a time.
using ScoreSink = std::function<void(const FrameMatrix<float>& scores, bool isLast)>;

/// The one way from features to frame scores. Chunks overlap by a quarter and fade into each other, so no score jumps
/// at a chunk's edge. Reading overlaps with scoring, across recordings too, and memory does not grow with length.
/// The scores do not depend on the number of threads. Where the scorer adds layers' outputs, a frame has those of the
/// chunk that weighs more in its scores.
class ScoringPipeline {
public:
    ScoringPipeline(const Scorer& scorer, const Architecture& architecture, int threads = QThread::idealThreadCount());

    /// Reads the source to its end. Sinks are called on this thread, in this call or in a later one.
    void add(FeatureSource& source, ScoreSink sink);

    void finish() { m_tasks.finish(); }

private:
    const Scorer& m_scorer;
    int m_chunkFrames;
    float m_silence;
    OrderedTasks m_tasks;
};

} // namespace earmark
