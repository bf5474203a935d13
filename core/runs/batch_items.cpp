#include "runs/batch_items.h"

namespace earmark {
namespace {

Target united(Target first, Target second)
{
    if (first == Target::Present || second == Target::Present)
        return Target::Present;
    return first == second ? first : Target::Unknown;
}

} // namespace

Batch labelledItem(const Clip& clip, FrameSpan part, int itemFrames)
{
    const auto classCount = static_cast<int>(clip.classes.size());
    Batch item{{}, {itemFrames, classCount, Target::Unknown}, {1, classCount}, {static_cast<int>(part.length())}};
    clip.writeTargets(part, item.targets.values);
    std::ranges::transform(clip.classes, item.tags.values.begin(), &ClassLabels::tag);
    return item;
}

Batch storedItem(const Clip& clip, FrameSpan part, int itemFrames, int frameValues, std::int64_t lateValues)
{
    Batch item = labelledItem(clip, part, itemFrames);
    item.montages = {{{.firstValue = (clip.firstRow + part.start) * frameValues + lateValues,
                       .values = part.length() * frameValues - lateValues,
                       .frames = item.lengths.front()}}};
    return item;
}

void appendItem(Batch& batch, const Batch& item)
{
    batch.features.width = item.features.width;
    batch.targets.width = batch.tags.width = item.targets.width;
    batch.features.append(item.features.values);
    batch.targets.append(item.targets.values);
    batch.tags.append(item.tags.values);
    batch.lengths.append_range(item.lengths);
    batch.montages.append_range(item.montages);
}

void addItem(Batch& item, const Batch& other)
{
    item.montages.front().append_range(other.montages.front());
    const int length = item.lengths.front();
    const auto theirs = other.targets.rows(0, other.lengths.front());
    const std::size_t shared = std::min(theirs.size(), item.targets.rows(0, length).size());
    for (std::size_t cell = 0; cell < theirs.size(); ++cell)
        item.targets.values[cell] = cell < shared ? united(item.targets.values[cell], theirs[cell]) : theirs[cell];
    std::ranges::transform(item.tags.values, other.tags.values, item.tags.values.begin(), united);
    item.lengths.front() = std::max(length, other.lengths.front());
}

} // namespace earmark
