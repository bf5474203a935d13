#pragma once

#include "project/recording_labels.h"

namespace earmark {

/// An edge that is a frame's edge but for rounding to samples stays that edge, as those of accepted proposals do.
FrameSpans framesTouched(const SampleSpans& spans, int sampleRate, int frameRate);

/// The frames whose middle lies in the spans. The last frame counts if they reach the end of the recording.
FrameSpans framesWithin(const SampleSpans& spans, const Recording& recording, int frameRate);

/// What is known of each frame of one recording. A frame is present if an event touches it, and absent if its middle
/// is checked and no event touches it.
class FrameTargets {
public:
    /// Outside the scope everything is unknown.
    FrameTargets(const Recording& recording, const RecordingLabels& labels, const std::vector<Id>& classIds,
                 const SampleSpans& scope, int frameRate);

    const FrameSpans& scope() const { return m_scope; }
    const FrameSpans& present(int classIndex) const { return m_present[classIndex]; }
    const FrameSpans& absent(int classIndex) const { return m_absent[classIndex]; }
    FrameSpans knownForAnyClass() const;

private:
    FrameSpans m_scope;
    std::vector<FrameSpans> m_present;
    std::vector<FrameSpans> m_absent;
};

} // namespace earmark
