#include "workflows/frame_targets.h"

#include <cmath>

namespace earmark {
namespace {

/// An edge that is a frame's edge but for rounding to samples stays that edge, as those of accepted proposals do.
FrameSpans framesTouched(const SampleSpans& spans, const Recording& recording, int frameRate)
{
    const std::int64_t halvesPerSecond = 2 * std::int64_t{recording.sampleRate};
    std::vector<FrameSpan> frames;
    for (const SampleSpan& span : spans) {
        const auto first = (2 * span.start + 1) * frameRate / halvesPerSecond;
        const auto end = ((2 * span.end - 1) * frameRate + halvesPerSecond - 1) / halvesPerSecond;
        frames.push_back({first, std::max(end, first + 1)});
    }
    return FrameSpans(std::move(frames));
}

} // namespace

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
        const auto present = framesTouched(labels.present(classId).intersected(scope), recording, frameRate);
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

FrameMatrix<Target> FrameTargets::matrix(FrameSpan frames) const
{
    FrameMatrix<Target> targets(frames.length(), static_cast<int>(m_present.size()), Target::Unknown);
    const auto fill = [&](int column, const FrameSpans& spans, Target target) {
        for (const FrameSpan& span : spans.within(frames)) {
            for (auto frame = span.start; frame < span.end; ++frame)
                targets.at(frame - frames.start, column) = target;
        }
    };
    for (int column = 0; column < targets.width; ++column) {
        fill(column, m_absent[column], Target::Absent);
        fill(column, m_present[column], Target::Present);
    }
    return targets;
}

} // namespace earmark
