#include "runs/batch_items.h"

#include <cmath>

namespace earmark {
namespace {

Target united(Target first, Target second)
{
    if (first == Target::Present || second == Target::Present)
        return Target::Present;
    return first == second ? first : Target::Unknown;
}

double rmsOf(const Batch& item, const FrontEnd& frontEnd)
{
    return std::sqrt(frontEnd.power(item.features.values) / item.lengths.front());
}

} // namespace

Batch labelledItem(const Clip& clip, FrameSpan part, int itemFrames, const Architecture& architecture)
{
    const auto classCount = static_cast<int>(clip.classes.size());
    Batch item{{itemFrames, architecture.frameValues, architecture.silence()},
               {itemFrames, classCount, Target::Unknown},
               {1, classCount},
               {static_cast<int>(part.length())}};
    clip.writeTargets(part, item.targets.values);
    std::ranges::transform(clip.classes, item.tags.values.begin(), &ClassLabels::tag);
    return item;
}

void appendItem(Batch& batch, const Batch& item)
{
    batch.features.width = item.features.width;
    batch.targets.width = batch.tags.width = item.targets.width;
    batch.features.append(item.features.values);
    batch.targets.append(item.targets.values);
    batch.tags.append(item.tags.values);
    batch.lengths.insert(batch.lengths.end(), item.lengths.begin(), item.lengths.end());
}

void addItem(Batch& item, double gain, const Batch& other, double otherGain, const FrontEnd& frontEnd)
{
    frontEnd.mix(item.features.values, gain, other.features.values, otherGain);
    const int length = item.lengths.front();
    const auto theirs = other.targets.rows(0, other.lengths.front());
    const std::size_t shared = std::min(theirs.size(), item.targets.rows(0, length).size());
    for (std::size_t cell = 0; cell < theirs.size(); ++cell)
        item.targets.values[cell] = cell < shared ? united(item.targets.values[cell], theirs[cell]) : theirs[cell];
    std::ranges::transform(item.tags.values, other.tags.values, item.tags.values.begin(), united);
    item.lengths.front() = std::max(length, other.lengths.front());
}

void mixItems(Batch& item, const Batch& other, const FrontEnd& frontEnd)
{
    const double level = rmsOf(item, frontEnd);
    const double otherLevel = rmsOf(other, frontEnd);
    if (level == 0 || otherLevel == 0)
        return;
    const double each = std::sqrt(level * otherLevel / 2);
    addItem(item, each / level, other, each / otherLevel, frontEnd);
}

} // namespace earmark
