#include "metrics/tagging_metrics.h"

namespace earmark {
namespace {

bool isPresent(const TagComparison& tag)
{
    return tag.reference.value_or(false);
}

bool isAbsent(const TagComparison& tag)
{
    return !tag.reference.value_or(true);
}

bool ranksItsTagFirst(const ClipTags& clip)
{
    const auto own = std::ranges::find_if(clip, isPresent)->score;
    return own && std::ranges::none_of(clip, [&](const auto& tag) { return isAbsent(tag) && tag.score >= own; });
}

} // namespace

bool hasKnownTag(const ClipTags& clip)
{
    return std::ranges::any_of(clip, [](const TagComparison& tag) { return tag.reference.has_value(); });
}

TaggingScores taggingScores(std::span<const ClipTags> clips, int classCount)
{
    std::vector<DetectionCounts> byClass(classCount);
    int knownClips = 0;
    int singleTagClips = 0;
    int rankedFirst = 0;
    for (const ClipTags& clip : clips) {
        for (const TagComparison& tag : clip) {
            DetectionCounts& counts = byClass.at(tag.classIndex);
            counts.reference += isPresent(tag) ? 1 : 0;
            counts.estimated += tag.isEstimated && tag.reference.has_value() ? 1 : 0;
            counts.correct += tag.isEstimated && isPresent(tag) ? 1 : 0;
        }
        knownClips += hasKnownTag(clip) ? 1 : 0;
        if (std::ranges::count_if(clip, isPresent) == 1 &&
            std::ranges::any_of(clip, [](const auto& tag) { return tag.score.has_value(); })) {
            ++singleTagClips;
            rankedFirst += ranksItsTagFirst(clip) ? 1 : 0;
        }
    }
    return {summed(std::move(byClass)), knownClips, singleTagClips,
            singleTagClips == 0 ? std::nullopt : std::optional(static_cast<double>(rankedFirst) / singleTagClips)};
}

} // namespace earmark
