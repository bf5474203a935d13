#include "project/recording.h"

#include <cmath>

namespace earmark {

QStringList splitNames()
{
    return {"train", "validation", "test"};
}

QString splitName(Split split)
{
    return splitNames().at(static_cast<int>(split));
}

std::optional<Split> splitNamed(const QString& name)
{
    const auto index = splitNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Split>(index));
}

SampleSpan Recording::samples(SecondSpan time) const
{
    const auto sampleAt = [this](double instant) -> std::int64_t {
        return std::llround(std::clamp(instant, 0.0, duration()) * sampleRate);
    };
    return {sampleAt(time.start), sampleAt(time.end)};
}

SampleSpans Recording::spansIn(Split split) const
{
    std::vector<SampleSpan> spans;
    for (const SplitSpan& part : splits) {
        if (part.split == split)
            spans.push_back(part.span);
    }
    return SampleSpans(std::move(spans));
}

std::optional<Split> Recording::wholeSplit() const
{
    return splits.size() == 1 && splits.front().span == whole() ? std::optional(splits.front().split) : std::nullopt;
}

} // namespace earmark
