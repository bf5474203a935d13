#include "workflows/frame_targets.h"

#include <cmath>

namespace earmark {

FrameSpans framesTouched(const SampleSpans& spans, int sampleRate, int frameRate)
{
    const std::int64_t halvesPerSecond = 2 * std::int64_t{sampleRate};
    std::vector<FrameSpan> frames;
    for (const SampleSpan& span : spans) {
        const auto first = (2 * span.start + 1) * frameRate / halvesPerSecond;
        const auto end = ((2 * span.end - 1) * frameRate + halvesPerSecond - 1) / halvesPerSecond;
        frames.push_back({first, std::max(end, first + 1)});
    }
    return FrameSpans(std::move(frames));
}

FrameSpans framesWithin(const SampleSpans& spans, const Recording& recording, int frameRate)
{
    const auto edgeAt = [&](std::int64_t sample) -> std::int64_t {
        if (sample >= recording.length)
            return (recording.length * frameRate + recording.sampleRate - 1) / recording.sampleRate;
        return std::llround(recording.seconds(sample) * frameRate);
    };
    std::vector<FrameSpan> frames;
    for (const SampleSpan& span : spans)
        frames.push_back({edgeAt(span.start), edgeAt(span.end)});
    return FrameSpans(std::move(frames));
}

FrameTargets::FrameTargets(const Recording& recording, const RecordingLabels& labels, const std::vector<Id>& classIds,
                           const SampleSpans& scope, int frameRate)
    : m_scope(framesWithin(scope, recording, frameRate))
{
    for (const Id classId : classIds) {
        const auto present = framesTouched(labels.present(classId).intersected(scope), recording.sampleRate, frameRate);
        const auto absent = framesWithin(labels.absent(classId).intersected(scope), recording, frameRate);
        m_present.push_back(present.intersected(m_scope));
        m_absent.push_back(absent.without(present));
    }
}

FrameSpans FrameTargets::knownForAnyClass() const
{
    FrameSpans known;
    for (std::size_t index = 0; index < m_present.size(); ++index)
        known = known.united(m_present[index]).united(m_absent[index]);
    return known;
}

} // namespace earmark
