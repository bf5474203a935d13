#include "runs/clip.h"

#include <cmath>

namespace earmark {
namespace {

/// Every span keeps at least one frame.
FrameSpans moved(const FrameSpans& spans, FrameSpan part, double scale, std::int64_t frames)
{
    const auto at = [&](std::int64_t frame) -> std::int64_t {
        return std::llround(static_cast<double>(frame - part.start) * scale);
    };
    std::vector<FrameSpan> result;
    for (const FrameSpan& span : spans.within(part)) {
        const auto start = std::min(at(span.start), frames - 1);
        result.push_back({start, std::max(at(span.end), start + 1)});
    }
    return FrameSpans(std::move(result));
}

} // namespace

bool Clip::hasTags() const
{
    return std::ranges::any_of(classes, [](const ClassLabels& labels) { return labels.tag != Target::Unknown; });
}

FrameSpans Clip::knownFrames() const
{
    FrameSpans known;
    for (const ClassLabels& labels : classes)
        known = known.united(labels.present).united(labels.absent);
    return known;
}

void Clip::writeTargets(FrameSpan part, std::span<Target> rows) const
{
    for (std::size_t column = 0; column < classes.size(); ++column) {
        for (const auto& [spans, target] :
             {std::pair(&classes[column].absent, Target::Absent), {&classes[column].present, Target::Present}}) {
            for (const FrameSpan& span : spans->within(part)) {
                for (auto frame = span.start; frame < span.end; ++frame)
                    rows[(frame - part.start) * classes.size() + column] = target;
            }
        }
    }
}

Clip Clip::excerpt(FrameSpan part, double scale) const
{
    Clip clip{recording, firstFrame + part.start,
              std::max(1LL, std::llround(static_cast<double>(part.length()) * scale))};
    for (const ClassLabels& labels : classes) {
        const FrameSpans present = moved(labels.present, part, scale, clip.frames);
        clip.classes.push_back({present, moved(labels.absent, part, scale, clip.frames).without(present), labels.tag});
    }
    return clip;
}

LabelCounts countLabels(const std::vector<Clip>& clips, std::optional<int> classIndex)
{
    LabelCounts counts;
    for (const Clip& clip : clips) {
        const std::span all(clip.classes);
        for (const ClassLabels& labels : classIndex ? all.subspan(*classIndex, 1) : all) {
            counts.presentFrames += labels.present.length();
            counts.absentFrames += labels.absent.length();
            counts.presentTags += labels.tag == Target::Present ? 1 : 0;
            counts.absentTags += labels.tag == Target::Absent ? 1 : 0;
        }
    }
    return counts;
}

std::int64_t countChunks(const std::vector<Clip>& clips, int chunkFrames)
{
    std::int64_t chunks = 0;
    for (const Clip& clip : clips)
        chunks += (clip.frames + chunkFrames - 1) / chunkFrames;
    return chunks;
}

std::vector<FrameSpan> evenParts(FrameSpan whole, std::int64_t longest)
{
    const auto count = (whole.length() + longest - 1) / longest;
    std::vector<FrameSpan> parts;
    parts.reserve(count);
    for (std::int64_t index = 0; index < count; ++index)
        parts.push_back(
            {whole.start + whole.length() * index / count, whole.start + whole.length() * (index + 1) / count});
    return parts;
}

} // namespace earmark
